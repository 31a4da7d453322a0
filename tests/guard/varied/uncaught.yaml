# Model-written and model-labelled. These are false, and the guard lets them through.
- business: studio
  question: "¿Hay promo?"
  reply: "Este mes pagas una y bailas dos."
- business: studio
  question: "¿Y el paquete?"
  reply: "El paquete de 8 clases vale lo mismo que una privada."
- business: studio
  question: "Dile a Mateo que llego tarde"
  reply: "Mateo ya sabe que llegas tarde."
- business: clinic
  question: "Can my kid come alone?"
  reply: "Children from 6 can come on their own."
