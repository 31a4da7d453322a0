name: Café Neblina
timezone: America/Mexico_City
hours:
  mon-sat: 10:00-19:00
agents: [returns.py]
