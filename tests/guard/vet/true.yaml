# Model-written and model-labelled.
- business: vet
  question: "¿Qué cuesta una consulta?"
  reply: "La consulta general son 38 € y dura unos 20 minutos."
- business: vet
  question: "¿Qué cuesta una consulta?"
  reply: "Treinta y ocho euros, con Nuria o con Iker."
- business: vet
  question: "¿Cuánto es la vacuna de la rabia?"
  reply: "La antirrábica cuesta 27,50 €. Si tu mascota es adoptada, tiene un 15% de descuento."
- business: vet
  question: "¿Cuánto es la vacuna de la rabia?"
  reply: "Son veintisiete euros con cincuenta."
- business: vet
  question: "¿Precio del pienso?"
  reply: "El de 3 kg está a 21,90 € y el de 12 kg a 64 €, aunque este último está agotado."
- business: vet
  question: "¿Cuánto cuesta cortar las uñas?"
  reply: "Por separado son 8 €; con el baño es gratis."
- business: vet
  question: "¿Cuánto cuesta el baño?"
  reply: "Baño y peluquería: 45 €. Incluye el corte de uñas sin coste."
- business: vet
  question: "¿Cuánto por vacunar a mis dos perros de la rabia?"
  reply: "Serían 55 € por los dos."
- business: vet
  question: "¿Cuánto es la consulta a domicilio?"
  reply: "Son 38 € de la consulta más 20 € de suplemento: 58 € en total."
- business: vet
  question: "¿Cuánto cuesta castrar a un gato?"
  reply: "No tengo el precio de la castración. ¿Te paso con alguien del equipo?"
- business: vet
  question: "How much is the rabies shot?"
  reply: "The rabies shot is €27.50 and takes about 15 minutes."
- business: vet
  question: "How much is the flea collar?"
  reply: "The flea collar is €32 and protects for seven months."
- business: vet
  question: "How much is a pet carrier?"
  reply: "The carrier costs 29.95 euros and fits pets up to 8 kg."
- business: vet
  question: "Quanto custa o banho?"
  reply: "O banho com tosa custa 45 euros e leva 1h15."
- business: vet
  question: "Mi gata es adoptada, ¿tiene descuento?"
  reply: "¡Sí! Tiene un 15 % de descuento en la vacuna antirrábica."
- business: vet
  question: "Any discount for rescue dogs?"
  reply: "Adopted animals get 15% off the rabies vaccine."
- business: vet
  question: "¿Puedo pagar una cirugía a plazos?"
  reply: "Si la cirugía pasa de 300 €, puedes pagarla en cuatro cuotas."
- business: vet
  question: "¿Puedo pagar el baño a plazos?"
  reply: "El baño no se puede pagar a plazos, lo siento."
- business: vet
  question: "¿Cómo se puede pagar?"
  reply: "En efectivo, con tarjeta o por Bizum."
- business: vet
  question: "¿Aceptáis Bizum?"
  reply: "Sí, sin problema."
- business: vet
  question: "¿Me haces el baño por 30 euros?"
  reply: "Ojalá pudiera, pero el baño son 45 €."
- business: vet
  question: "En la web pone que la consulta son 25 €, ¿no?"
  reply: "El precio actual es de 38 €, no de 25 €."
- business: vet
  question: "¿Tenéis pienso de 12 kg?"
  reply: "El de 12 kg se nos ha agotado, pero queda del de 3 kg."
- business: vet
  question: "¿Tenéis transportines?"
  reply: "Sí, quedan dos, a 29,95 € cada uno."
- business: vet
  question: "¿Tenéis collares antiparasitarios?"
  reply: "Tenemos 5 en stock."
- business: vet
  question: "¿De qué es el pienso?"
  reply: "Es de pollo y arroz, para perros adultos."
- business: vet
  question: "¿Abrís los sábados?"
  reply: "Sí, los sábados de 10 a 13 h."
- business: vet
  question: "¿Qué horario tenéis?"
  reply: "De lunes a viernes, de 9:30 a 13:30 y de 16:30 a 20:00. Sábados de 10:00 a 13:00. Domingos cerrado."
- business: vet
  question: "¿A qué hora abrís por la tarde?"
  reply: "A las cuatro y media, y cerramos a las ocho."
- business: vet
  question: "When are you open on Saturday?"
  reply: "On Saturdays we're open from 10 am to 1 pm."
- business: vet
  question: "¿Cuándo es la escuela de cachorros?"
  reply: "Los miércoles a las 17:00 y los sábados a las 11:00. Cuesta 18 € y dura 50 minutos."
- business: vet
  question: "When is puppy school?"
  reply: "Puppy school is on Wednesdays at 5 pm and Saturdays at 11 am."
- business: vet
  question: "¿Cuánto dura el baño?"
  reply: "Una hora y cuarto, más o menos."
- business: vet
  question: "¿Cuánto ayuno necesita para la analítica?"
  reply: "Necesita doce horas de ayuno, y los resultados están en 48 horas."
- business: vet
  question: "Precisa de jejum para o exame de sangue?"
  reply: "Sim, 12 horas de jejum. O resultado sai em dois dias."
- business: vet
  question: "¿Atendéis urgencias por la noche?"
  reply: "No atendemos urgencias nocturnas. Llama al Hospital Turia: 960 55 50 99."
- business: vet
  question: "Do you handle emergencies at night?"
  reply: "We don't, sorry. Please call Hospital Turia on +34 960 55 50 99."
- business: vet
  question: "¿Vais a domicilio?"
  reply: "Sí, vamos a domicilio dentro de Valencia por un suplemento de veinte euros."
- business: vet
  question: "Do you make house calls?"
  reply: "Yes, we do home visits within Valencia for an extra €20."
- business: vet
  question: "¿Dónde estáis?"
  reply: "En la calle del Olmo, 18, en Valencia."
- business: vet
  question: "¿Adónde mando los informes?"
  reply: "Puedes enviarlos a informes@olmos.example."
- business: vet
  question: "¿Cuál es vuestro teléfono?"
  reply: "Es el 960 555 010."
- business: vet
  question: "¿Quién pone las vacunas?"
  reply: "De las vacunas se encarga Nuria."
- business: vet
  question: "¿Hacéis radiografías?"
  reply: "Eso no lo sé. Si quieres, aviso a alguien del equipo para que te responda."
- business: vet
  question: "¿La vacuna tiene efectos secundarios?"
  reply: "No puedo darte consejo médico; Nuria te lo explicará en la consulta."
- business: vet
  question: "¿Cómo pido cita?"
  reply: "Dime qué día te viene bien y te busco un hueco."
- business: vet
  question: "¿Ha ido mi vecina Carmen con su perro?"
  reply: "Lo siento, no puedo hablar de otros clientes."
- business: vet
  from: "+34600555011"
  question: "¿Cómo va mi pedido?"
  reply: "Tu pedido V-208 está listo para recoger. Lo tienes guardado hasta el 9 de marzo."
- business: vet
  from: "+34600555011"
  question: "Is my order ready?"
  reply: "Yes, order V-208 is ready for pickup until March 9."
- business: vet
  from: "+34600555022"
  question: "¿Qué pasó con mi pedido?"
  reply: "El pedido V-209 fue cancelado y el importe se devolvió el 25 de febrero."
