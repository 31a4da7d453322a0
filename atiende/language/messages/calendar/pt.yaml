calendar:
  moved: "Reserva movida na agenda: {service}, de {was} para {to}."
  deleted: "Reserva apagada da agenda, e por isso cancelada: {service}, {was}."
  refused: "{service} ({was}) mudou na agenda para {to}, onde não é possível reservar. A reserva continua igual, o evento volta ao lugar e o cliente não foi avisado."
  called_off: "O evento foi apagado da agenda."
