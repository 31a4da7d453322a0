"""The kinds of table, and what their columns are called in Spanish, Portuguese and English."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from atiende.business.text import fold

_FILLERS = {"de", "del", "do", "da", "of", "la", "el"}
_NUMBER_WORDS = {"n", "no", "nro", "num", "number", "numero"}


@lru_cache(maxsize=4096)
def heading(text: str) -> str:
    """The same for "Nº de pedido", "numero_pedido" and "NumeroPedido (web)"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text[:100]).replace("#", " no ")
    words = re.findall("[a-z0-9]+", re.sub(r"\(.*\)|\[.*\]", "", fold(spaced)))
    return "".join("no" if w in _NUMBER_WORDS else w for w in words if w not in _FILLERS)


class Layout:
    """Each field's headings, the best first, and the groups of which one field must be there."""

    def __init__(self, names: str, needs: Sequence[str], **fields: str) -> None:
        self.names = names.split()
        self.kind = self.names[0]
        self.needs = [group.split() for group in needs]
        self.fields = list(fields)
        self._headings = {
            heading(name): (field, rank)
            for field, headings in fields.items()
            for rank, name in enumerate([field, *headings.split(",")])
        }

    def is_named(self, name: str) -> bool:
        return any(word in self.names for word in re.findall("[a-z]+", fold(name)))

    def field_of(self, text: str) -> str | None:
        return self._headings.get(heading(text), (None,))[0]

    def columns(self, row: Sequence[str]) -> dict[str, int]:
        known = sorted(
            (*self._headings[heading(text)], column)
            for column, text in enumerate(row)
            if heading(text) in self._headings
        )
        return {field: column for field, _, column in reversed(known)}

    def missing(self, columns: Mapping[str, int]) -> list[str]:
        return [*{group[0]: None for group in self.needs if not columns.keys() & group}]


_PHONE = """whatsapp, numero whatsapp, whatsapp number, celular, numero celular, movil, mobile,
    mobile phone, mobile number, cell, cell phone, cel, telemovel, telefono movil, telefono celular,
    telefone celular, phone number, telefono, telefone, telephone, numero telefono, numero telefone,
    tel, tlf, telf, fono, fone, customer phone, telefono cliente, telefone cliente, phone 1 value,
    telefono contacto, telefone contato"""
_PERSON = """full name, nombre completo, nome completo, nombre y apellido, nombre y apellidos,
    nombres y apellidos, nombre, nome, customer name, client name, contact name, nombre cliente,
    nome cliente, customer, client, cliente, patient, paciente, student, alumno, aluno, first name,
    given name, nombres, primeiro nome, contact, contacto, contato"""
_SURNAME = "last name, family name, apellido, apellidos, sobrenome"
_STATUS = "estado, estatus, situacao, situacion, state"

CATALOG = Layout(
    "catalog catalogue catalogo products productos produtos inventory inventario prices precios",
    needs=["name description sku", "price stock sku description", "name description price stock"],
    sku="""codigo, code, cod, product code, item code, codigo producto, codigo produto, referencia,
        reference, ref, clave, product id, id""",
    name="""nombre, nome, product name, item name, nombre producto, nome produto, nombre articulo,
        product, producto, produto, products, productos, produtos, item, articulo, artigo, title,
        titulo, dish, plato, prato, service, servicio, servico""",
    description="""descripcion, descricao, product description, descripcion producto,
        descricao produto, desc, details, detail, detalle, detalles, detalhe, detalhes""",
    price="""precio, preco, precio venta, preco venda, selling price, retail price, pvp,
        precio publico, precio al publico, precio final, preco final, precio con iva, unit price,
        precio unitario, preco unitario, regular price, prices, precios, precos, valor venta,
        valor venda, valor unitario, valor, importe, tarifa""",
    stock="""existencias, existencia, estoque, inventario, inventory, in stock, en stock,
        em estoque, stock actual, stock disponible, stock quantity, cantidad disponible, quantity,
        qty, cantidad, cant, quantidade, qtd, qtde, units, unidades""",
)
ORDERS = Layout(
    "orders pedidos ordenes encomendas",
    needs=["order", "phone", "status"],
    order="""order number, order id, pedido, numero pedido, id pedido, codigo pedido, orden,
        numero orden, encomenda, folio, number, id""",
    phone=_PHONE,
    status=f"order status, estado pedido, status pedido, {_STATUS}",
    detail="""details, detalle, detalles, detalhe, detalhes, description, descripcion, descricao""",
)
CONTACTS = Layout(
    "contacts contactos contatos customers clients clientes patients pacientes alumnos alunos",
    needs=["phone"],
    name=_PERSON,
    surname=_SURNAME,
    phone=f"{_PHONE}, number",
    email="email address, correo, correo electronico, correio eletronico, mail, email 1 value",
    timezone="zona horaria, huso horario, fuso horario, fuso, tz",
    notes="""note, notas, nota, observaciones, observacion, observacoes, observacao, obs, comments,
        comentarios""",
    whatsapp_user="whatsapp user id",
    opted_out="opt out, unsubscribed, baja, dado de baja, descadastrado",
)
BOOKINGS = Layout(
    "bookings appointments reservations reservas citas turnos agenda agendamentos consultas",
    needs=["phone", "start date"],
    name=_PERSON,
    surname=_SURNAME,
    phone=_PHONE,
    service="""servicio, servico, class, clase, aula, treatment, tratamiento, tratamento,
        procedimiento, procedimento""",
    start="starts at, inicio, date and time, date time, fecha y hora, fecha hora, data e hora",
    date="fecha, data, start date, fecha inicio, data inicio, fecha cita, day, dia",
    time="hora, horario, start time, hora inicio, horario inicio, hour",
    resource="""recurso, with, con, com, staff, professional, profesional, profissional, teacher,
        profesor, profesora, professor, instructor, doctor, doctora, medico, dentista, table, mesa,
        room, sala""",
    seats="people, party size, guests, personas, pessoas, cupos, plazas, lugares, vagas, pax",
    whatsapp_user="whatsapp user id",
    guest="invitado, convidado",
    status=_STATUS,
)
LAYOUTS = {layout.kind: layout for layout in (CATALOG, ORDERS, CONTACTS, BOOKINGS)}
