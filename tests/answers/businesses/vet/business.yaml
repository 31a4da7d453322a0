name: Veterinaria Los Alerces
language: es
timezone: America/Santiago
country: CL
currency: CLP
address: Av. Los Alerces 1420, Ñuñoa
phone: "+56 2 2555 0100"
hours:
  mon-fri: ["09:00-19:00"]
  sat: ["10:00-14:00"]
closed_on_holidays: true
resources:
  paz: {name: Dra. Paz}
  ivan: {name: Iván}
services:
  visit: {name: Consulta general, minutes: 30, price: 22000, with: [paz]}
  shot: {name: Vacuna antirrábica, minutes: 15, price: 14000, with: [paz]}
  bath: {name: Baño, minutes: 45, price: 16000, with: [ivan]}
  groom: {name: Baño y corte, minutes: 90, price: 27000, with: [ivan]}
  school: {name: Adiestramiento, minutes: 60, price: 12000, with: [ivan], seats: 6, sessions: ["sat 11:00"]}
