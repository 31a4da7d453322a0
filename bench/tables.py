"""Time and memory of `atiende import` and `atiende export`, each as a whole command.

Run it with `python -m bench.tables`. It needs a Unix, for the commands' own use of resources.
"""

import argparse
import os
import subprocess
import sys
from contextlib import chdir
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from atiende.business.tables.writer import write_table

BUSINESS = """
name: Almacén Alba
timezone: America/Bogota
hours: {mon-sun: ["08:00-20:00"]}
services: {cut: {name: Corte, minutes: 30}}
"""


def products(count, rise=0):
    yield "Código", "Nombre", "Descripción", "Precio", "Existencias"
    for n in range(count):
        price = f"$ {1000 + n * 50 + rise:,}".replace(",", ".")
        yield f"P{n}", f"Camiseta añil {n}", f"Algodón orgánico, modelo {n}", price, n % 90


def contacts(count):
    yield "Nombre", "Celular", "Correo", "Notas"
    for n in range(count):
        yield f"Lucía Peña {n}", f"300 {5_000_000 + n}", f"lucia{n}@example.com", "Por la tarde"


def bookings(count):
    yield "Celular", "Fecha y hora"
    for n in range(count):
        start = datetime.fromisoformat("2027-03-01 08:00") + timedelta(n // 12, hours=n % 12)
        yield f"300 {5_000_000 + n}", f"{start:%d/%m/%Y %H:%M}"


def measure(label, command, shop):
    if not Path(shop).exists():
        Path(shop).mkdir()
        Path(shop, "business.yaml").write_text(BUSINESS, encoding="utf-8")
    began = perf_counter()
    arguments = [sys.executable, "-m", "atiende", *command.split(), "--business", shop]
    process = subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True)
    said = process.stdout.read().strip()
    _, status, used = os.wait4(process.pid, 0)
    assert status == 0, command
    print(
        f"{label:36} {perf_counter() - began:5.1f} s {used.ru_utime + used.ru_stime:5.1f} s CPU "
        f"{used.ru_maxrss // 1024:4} MB  {said}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--products", type=int, default=50_000)
    parser.add_argument("--contacts", type=int, default=20_000)
    parser.add_argument("--bookings", type=int, default=2_000)
    sizes = parser.parse_args()
    os.environ["DATABASE_URL"] = ""  # never the developer's own
    with TemporaryDirectory() as scratch, chdir(scratch):
        for form in ("csv", "xlsx"):
            write_table(Path(f"first.{form}"), "catalog", products(sizes.products))
            write_table(Path(f"dearer.{form}"), "catalog", products(sizes.products, rise=100))
            write_table(Path(f"people.{form}"), "contacts", contacts(sizes.contacts))
            measure(f"products, {form}, new", f"import catalog first.{form}", form)
            measure(f"products, {form}, changed", f"import catalog dearer.{form}", form)
            measure(f"products, {form}, export", f"export catalog out.{form}", form)
            measure(f"contacts, {form}, new", f"import contacts people.{form}", form)
            measure(f"contacts, {form}, export", f"export contacts out.{form}", form)
        Path("xlsx/catalog.csv").unlink()
        Path("first.xlsx").rename("xlsx/catalog.xlsx")
        measure("products, xlsx into xlsx, changed", "import catalog dearer.xlsx", "xlsx")
        write_table(Path("agenda.csv"), "bookings", bookings(sizes.bookings))
        measure("bookings, csv, new", "import bookings agenda.csv", "csv")
        measure("bookings, csv, export", "export bookings out.csv", "csv")
        write_table(Path("few.csv"), "catalog", products(20))
        measure("20 products, csv, new", "import catalog few.csv", "small")


if __name__ == "__main__":
    main()
