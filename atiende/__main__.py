from atiende.cli import app

app(prog_name="atiende")
