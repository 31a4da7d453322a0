FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt '/src[postgres]'
RUN useradd --create-home atiende && install -d -o atiende /business

USER atiende
# Mount a business's folder here, or leave it empty to serve only hosted businesses.
WORKDIR /business
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["atiende"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
