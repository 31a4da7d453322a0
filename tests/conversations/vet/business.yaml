name: Veterinaria Cuatro Huellas
language: es
timezone: Europe/Madrid
country: ES
currency: EUR
address: "Calle del Almendro Viejo 14, Valladolid"
website: https://cuatrohuellas.example
welcome: "¡Hola! Soy el asistente de Veterinaria Cuatro Huellas. ¿En qué te ayudo?"

hours:
  mon-fri: ["09:30-13:30", "16:00-20:00"]
  sat: ["10:00-14:00"]
closed_on_holidays: true

booking:
  notice_minutes: 120
  horizon_days: 60
  step_minutes: 30

resources:
  nerea: {name: Dra. Nerea}
  ivan:
    name: Dr. Iván
    hours:
      mon-fri: ["16:00-20:00"]
      sat: ["10:00-14:00"]
  maite: {name: Maite}

services:
  consult:
    name: Consulta
    aliases: [revisión, chequeo, checkup, consultation]
    minutes: 30
    price: 38
    with: [nerea, ivan]
  vaccine:
    name: Vacunación
    aliases: [vacuna, vacina, vaccination, vaccine]
    minutes: 30
    price: 32
    with: [nerea, ivan]
  ultrasound:
    name: Ecografía
    aliases: [eco, ultrassom, ultrasound]
    minutes: 60
    price: 70
    with: [nerea]
  grooming:
    name: Peluquería
    aliases: [baño, baño y corte, banho e tosa, grooming]
    minutes: 60
    buffer_minutes: 30
    price: 42
    with: [maite]
  nails:
    name: Corte de uñas
    aliases: [uñas, unhas, nail trim]
    minutes: 30
    price: 10
    with: [maite]
  puppy:
    name: Clase de cachorros
    aliases: [socialización, aula de filhotes, puppy class]
    minutes: 60
    price: 18
    with: [ivan]
    seats: 2
    sessions: ["wed 18:00", "sat 11:00"]
