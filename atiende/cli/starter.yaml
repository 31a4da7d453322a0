# Change every value to your own. Days and times can be in Spanish, Portuguese or English;
# the words before a colon, such as "price", stay in English.
name: Mi negocio
timezone: America/Bogota  # or America/Mexico_City, America/Sao_Paulo…; it sets language and currency
# address: "Av. Juárez # 120, Centro"
# phone: "+52 55 5555 0100"

hours:  # a day left out is closed
  mon-fri: ["09:00-13:00", "14:00-18:00"]
  sat: 09:00-13:00
closed_on_holidays: true

# The people, rooms or tables that take bookings. With none, you do one thing at a time.
# resources:
#   ana: {name: Ana}
#   luis:
#     name: Luis
#     hours: {wed-sat: 09:00-13:00}

services:
  visit:
    name: Cita
    minutes: 30
    # price: 250
    # aliases: [consulta]  # what else customers call it
    # with: [ana]          # who gives it; everyone, if left out
