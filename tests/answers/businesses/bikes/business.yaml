name: Heron Cycles
language: en
timezone: America/Chicago
country: US
currency: USD
address: 902 Canal Road, Austin
phone: "+1 512 555 0177"
website: https://heron.example
hours:
  tue-sat: ["10:00-18:00"]
resources:
  june: {name: Priya}
  omar: {name: Omar}
services:
  tune: {name: Tune-up, minutes: 60, price: 85, with: [june, omar]}
  flat: {name: Flat repair, aliases: [puncture], minutes: 30, price: 18, with: [omar]}
  fit: {name: Bike fitting, minutes: 90, price: 140, with: [june]}
