name: Veterinaria Los Olmos
language: es
timezone: Europe/Madrid
country: ES
currency: EUR
address: Calle del Olmo 18, Valencia
phone: "+34 960 55 50 10"
website: https://olmos.example

hours:
  mon-fri: ["09:30-13:30", "16:30-20:00"]
  sat: ["10:00-13:00"]

resources:
  nuria: {name: Nuria}
  iker: {name: Iker}

services:
  visit: {name: Consulta general, minutes: 20, price: 38, with: [nuria, iker]}
  rabies: {name: Vacuna antirrábica, aliases: [rabia], minutes: 15, price: 27.50, with: [nuria]}
  grooming: {name: Baño y peluquería, minutes: 75, price: 45, with: [iker]}
  puppies:
    name: Escuela de cachorros
    minutes: 50
    price: 18
    with: [iker]
    seats: 6
    sessions: ["wed 17:00", "sat 11:00"]
