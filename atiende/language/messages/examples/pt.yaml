# The sample values that WhatsApp reviews each template with.

template_example:
  business: "Clínica Aurora"
  service: "Consulta de rotina"
  when: "terça-feira, 9 de março, 18:00"
  until: "segunda-feira, 8 de março, 15:30"
