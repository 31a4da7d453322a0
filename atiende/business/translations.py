"""What owners write in their own language, where business.yaml wants an English key."""

from atiende.business.text import fold

_WRITTEN_FOR = {
    "name": "nombre nome",
    "language": "idioma lengua lingua",
    "timezone": "zona zona_horaria fuso fuso_horario",
    "country": "pais",
    "currency": "moneda moeda",
    "address": "direccion domicilio ubicacion endereco",
    "phone": "telefono telefone tel celular whatsapp",
    "website": "web sitio sitio_web pagina site",
    "welcome": "bienvenida saludo boas_vindas",
    "hours": "horario horarios horas",
    "closed": "cerrado vacaciones descanso fechado ferias folga",
    "resources": "recursos personal equipo empleados profesionales equipe profissionais staff",
    "services": "servicios servicos",
    "aliases": "alias apodo apodos apelido apelidos",
    "minutes": "minutos duracion tiempo duracao tempo duration",
    "price": "precio costo valor preco cost",
    "description": "descripcion descricao",
    "with": "con com quien quem",
    "seats": "cupo cupos lugares plazas vagas",
    "sessions": "sesiones clases horario horarios sessoes aulas",
}


def keys_meant_by(word: str) -> list[str]:
    return [key for key, words in _WRITTEN_FOR.items() if fold(word) in words.split()]
