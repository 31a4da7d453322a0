name: Ferretería La Tuerca
timezone: America/Bogota
hours:
  mon-fri: 08:00-18:00
