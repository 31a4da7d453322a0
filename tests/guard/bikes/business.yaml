name: Spoke & Sprocket
language: en
timezone: America/Chicago
country: US
currency: USD
address: 912 Alder Avenue, Austin
phone: "+1 512 555 0163"
website: https://spoke.example

hours:
  mon-fri: ["10:00-18:30"]
  sat: ["09:00-16:00"]

resources:
  dana: {name: Dana}
  omar: {name: Omar}

services:
  tune: {name: Tune-up, minutes: 90, price: 85, with: [dana, omar]}
  flat: {name: Flat repair, minutes: 20, price: 14, with: [dana, omar]}
  fitting: {name: Bike fitting, minutes: 120, price: 160, with: [dana]}
  workshop:
    name: Maintenance workshop
    minutes: 60
    price: 30
    with: [omar]
    seats: 8
    sessions: ["thu 17:00"]
