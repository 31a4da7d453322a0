calendar:
  moved: "Reserva movida en el calendario: {service}, del {was} al {to}."
  deleted: "Reserva borrada del calendario, y por eso cancelada: {service}, {was}."
  refused: "{service} ({was}) se movió en el calendario al {to}, donde no se puede reservar. La reserva sigue igual, su evento vuelve a su lugar y no se avisó al cliente."
  called_off: "Su evento se borró del calendario."
