# The sample values that WhatsApp reviews each template with.

template_example:
  business: "Estudio Aurora"
  service: "Clase de salsa"
  when: "martes 9 de marzo, 18:00"
  until: "lunes 8 de marzo, 15:30"
