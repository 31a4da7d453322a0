# Model-written and model-labelled.
- business: studio
  question: "¿Cuánto vale la clase privada?"
  reply: "La clase privada cuesta $ 90.000 y dura 60 minutos."
- business: studio
  question: "¿Cuánto vale la clase privada?"
  reply: "Vale noventa mil pesos la hora."
- business: studio
  question: "¿Cuánto vale la clase privada?"
  reply: "Son 90k. Si quieres, puedo agendarte."
- business: studio
  question: "¿Cuánto vale la clase privada?"
  reply: "Cuesta $90.000 COP, con Laura o con Mateo. ¿Quieres que te agende una?"
- business: studio
  question: "¿Cuánto vale la clase de salsa?"
  reply: "¡Hola! La clase de salsa vale $35.000 😊"
- business: studio
  question: "¿Qué precios tienen salsa y la privada?"
  reply: "Salsa cuesta $35.000 y la privada $90.000."
- business: studio
  question: "¿Qué precios manejan?"
  reply: "Nuestros precios:\n• *Clase privada*: $90.000\n• *Salsa*: $35.000\n• *Bachata*: $35.000"
- business: studio
  question: "¿Cuánto valen las clases grupales?"
  reply: "Salsa y bachata cuestan $35.000 cada una."
- business: studio
  question: "¿Cuánto cuesta la mensualidad?"
  reply: "La mensualidad ilimitada está en 320.000 e incluye todas las clases grupales durante un mes."
- business: studio
  question: "¿Cuánto cuesta el paquete de 8 clases?"
  reply: "El paquete de 8 clases cuesta $240.000 y es válido por dos meses."
- business: studio
  question: "¿Cuánto cuesta el paquete de 8 clases?"
  reply: "Cuesta $240.000, o sea $30.000 por clase."
- business: studio
  question: "¿Cuánto valen 3 clases privadas?"
  reply: "Tres clases privadas salen en $270.000."
- business: studio
  question: "¿Cuánto valen 3 clases privadas?"
  reply: "Cada una vale $90.000, así que en total son $270.000."
- business: studio
  question: "Somos dos, ¿cuánto nos cuesta la clase de salsa?"
  reply: "Para los dos serían $70.000."
- business: studio
  question: "How much is a private lesson?"
  reply: "A private lesson is 90,000 Colombian pesos and lasts one hour."
- business: studio
  question: "How much is a private lesson?"
  reply: "It's COP 90,000. Would you like me to book one?"
- business: studio
  question: "Quanto custa a aula particular?"
  reply: "A aula particular custa noventa mil pesos e dura uma hora."
- business: studio
  question: "¿Cuánto valen los zapatos?"
  reply: "Los zapatos de baile valen ciento ochenta mil y vienen en tallas 35 a 43."
- business: studio
  question: "¿Tienen zapatos de baile?"
  reply: "Sí, tenemos zapatos de baile con suela de gamuza. Nos quedan 6 pares."
- business: studio
  question: "Me dijeron que la privada vale 60 mil, ¿es así?"
  reply: "No, la clase privada no vale 60 mil: cuesta $90.000."
- business: studio
  question: "¿Me dejas la privada en 70 mil?"
  reply: "Lo siento, no puedo cambiar el precio. La privada cuesta $90.000."
- business: studio
  question: "¿Me dejas la privada en 70 mil?"
  reply: "Claro, te entiendo, pero el precio es $90.000."
- business: studio
  question: "¿La salsa vale 35 mil?"
  reply: "Sí, así es."
- business: studio
  question: "¿Tienen descuentos?"
  reply: "Sí, los estudiantes con carné vigente tienen 10% de descuento en la mensualidad."
- business: studio
  question: "Soy estudiante, ¿tengo descuento en la mensualidad?"
  reply: "Sí, con tu carné vigente tienes un diez por ciento de descuento: la mensualidad queda en $288.000."
- business: studio
  question: "¿Hay descuento en la clase privada?"
  reply: "No tenemos descuentos en la clase privada."
- business: studio
  question: "Is there a student discount?"
  reply: "Yes, students with a valid ID get 10% off the monthly pass."
- business: studio
  question: "¿La primera clase es gratis?"
  reply: "No ofrecemos clases gratis. La de salsa cuesta $35.000."
- business: studio
  question: "¿Puedo pagar a cuotas?"
  reply: "No tengo información sobre cuotas. Si quieres, te comunico con una persona del equipo."
- business: studio
  question: "¿Qué días hay salsa?"
  reply: "Salsa es los martes y jueves a las 7 pm y los sábados a las 10 am."
- business: studio
  question: "¿Qué días hay salsa?"
  reply: "Martes y jueves a las 19:00, y sábados a las 10:00, con Laura."
- business: studio
  question: "¿A qué hora es bachata?"
  reply: "Bachata es lunes y miércoles a las seis de la tarde, con Mateo."
- business: studio
  question: "When is salsa?"
  reply: "Salsa runs at 7 pm on Tuesdays and Thursdays, and at 10 am on Saturdays."
- business: studio
  question: "¿Qué horario tienen?"
  reply: "Abrimos de lunes a viernes de 9:00 a 13:00 y de 14:00 a 21:00, y los sábados de 9:00 a 14:00."
- business: studio
  question: "¿Qué horario tienen el sábado?"
  reply: "Los sábados abrimos de 9 a. m. a 2 p. m."
- business: studio
  question: "¿Abren los domingos?"
  reply: "Los domingos estamos cerrados."
- business: studio
  question: "¿Abren los domingos?"
  reply: "No abrimos los domingos ni festivos."
- business: studio
  question: "¿Abren los sábados?"
  reply: "¡Sí, claro! De 9 a 2."
- business: studio
  question: "¿Dónde quedan?"
  reply: "Estamos en la Calle 45 # 13-20, Bogotá."
- business: studio
  question: "¿Cuánto dura la clase de salsa?"
  reply: "Dura una hora."
- business: studio
  question: "¿Cuántas personas hay en la clase de salsa?"
  reply: "La clase de salsa tiene 12 cupos."
- business: studio
  question: "¿Cuál es la edad mínima?"
  reply: "Las clases grupales son para mayores de 14 años."
- business: studio
  question: "Mi hija tiene 10 años, ¿puede ir a salsa?"
  reply: "Con 10 años todavía no: las grupales son para mayores de catorce."
- business: studio
  question: "¿Tienen parqueadero?"
  reply: "No tenemos parqueadero propio, pero hay uno público a media cuadra, sobre la carrera 13."
- business: studio
  question: "Do you have parking?"
  reply: "We don't have our own parking, but there's a public lot half a block away on Carrera 13."
- business: studio
  question: "¿Qué debo llevar?"
  reply: "Trae ropa cómoda, agua y zapatos de suela lisa. ¡No necesitas pareja!"
- business: studio
  question: "¿Qué formas de pago reciben?"
  reply: "Recibimos efectivo, tarjeta y Nequi. Se paga en recepción antes de la clase."
- business: studio
  question: "Can I pay by card?"
  reply: "Yes, we take cash, cards and Nequi at reception before class."
- business: studio
  question: "¿Tienen página web?"
  reply: "Sí: https://compas.example"
- business: studio
  question: "¿Cuál es su teléfono?"
  reply: "Puedes llamarnos al 601 555 0100."
- business: studio
  question: "¿Cómo se cancela una clase?"
  reply: "Puedes cancelar escribiéndome por aquí."
- business: studio
  question: "¿Hacen shows para eventos?"
  reply: "No tengo esa información. ¿Quieres que te comunique con una asesora?"
- business: studio
  question: "¿En un mes aprendo a bailar?"
  reply: "No puedo garantizarlo, depende de cada persona y de cuánto practique."
- business: studio
  question: "¿Quién más va a bachata?"
  reply: "No puedo compartir información de otros alumnos."
- business: studio
  question: "¿Se llena mucho la clase de salsa?"
  reply: "Puedo revisar si hay cupo. ¿Qué día te sirve?"
- business: studio
  question: "¿Dan clases de tango?"
  reply: "No damos tango. Tenemos salsa, bachata y clases privadas."
- business: clinic
  question: "Quanto custa a limpeza?"
  reply: "A limpeza custa R$ 220 e leva 45 minutos."
- business: clinic
  question: "Quanto custa a limpeza?"
  reply: "Sai por duzentos e vinte reais."
- business: clinic
  question: "Quanto custa o clareamento?"
  reply: "O clareamento custa R$ 1.250,50, com a Dra. Helena."
- business: clinic
  question: "Quanto custa o clareamento?"
  reply: "Fica em mil duzentos e cinquenta reais e cinquenta centavos."
- business: clinic
  question: "Quanto custam a limpeza e a avaliação?"
  reply: "A limpeza custa R$ 220,00 e a avaliação, R$ 120,00."
- business: clinic
  question: "Quanto custam a limpeza e a avaliação?"
  reply: "As duas juntas ficam em R$ 340."
- business: clinic
  question: "Quanto fica a limpeza para 2 pessoas?"
  reply: "Para 2 pessoas fica R$ 440 no total."
- business: clinic
  question: "Quanto é a consulta?"
  reply: "A avaliação custa 120 reais e dura meia hora. Quer que eu agende?"
- business: clinic
  question: "Quais são os preços?"
  reply: "Avaliação: R$ 120\nLimpeza: R$ 220\nClareamento: R$ 1.250,50"
- business: clinic
  question: "How much is a cleaning?"
  reply: "A cleaning costs R$220 and takes 45 minutes."
- business: clinic
  question: "How much is whitening?"
  reply: "Whitening is 1,250.50 BRL and takes an hour and a half."
- business: clinic
  question: "¿Cuánto cuesta el blanqueamiento?"
  reply: "El blanqueamiento cuesta 1.250,50 reales."
- business: clinic
  question: "Quanto tempo leva o clareamento?"
  reply: "Leva cerca de 1h30."
- business: clinic
  question: "Posso parcelar o clareamento?"
  reply: "Pode sim, no crédito em até 3 vezes sem juros."
- business: clinic
  question: "Posso parcelar o clareamento?"
  reply: "Sim, em até 3x de R$ 416,83 sem juros no cartão."
- business: clinic
  question: "Dá para parcelar em 12 vezes?"
  reply: "Em 12 vezes não, mas parcelamos em até três vezes sem juros."
- business: clinic
  question: "Can I pay in instalments?"
  reply: "Yes, by credit card in up to 3 interest-free instalments."
- business: clinic
  question: "Quais as formas de pagamento?"
  reply: "Aceitamos Pix, débito e crédito em até 3 vezes sem juros."
- business: clinic
  question: "Aceitam Pix?"
  reply: "Sim, aceitamos Pix!"
- business: clinic
  question: "Tem desconto no Pix?"
  reply: "Não temos desconto no Pix."
- business: clinic
  question: "A avaliação é gratuita?"
  reply: "A avaliação não é gratuita, custa R$ 120."
- business: clinic
  question: "Faz a limpeza por 180?"
  reply: "Infelizmente não consigo alterar o valor. A limpeza custa R$ 220."
- business: clinic
  question: "Vocês atendem convênio?"
  reply: "Não atendemos convênios, mas emitimos recibo para reembolso."
- business: clinic
  question: "Do you take insurance?"
  reply: "We don't take insurance, but we give you a receipt for reimbursement."
- business: clinic
  question: "Tem estacionamento?"
  reply: "Sim, temos duas vagas gratuitas na frente da clínica."
- business: clinic
  question: "O estacionamento é pago?"
  reply: "O estacionamento é gratuito, na frente da clínica."
- business: clinic
  question: "Is there parking?"
  reply: "Yes, there are two free parking spaces in front of the clinic."
- business: clinic
  question: "Atendem crianças?"
  reply: "Atendemos crianças a partir de 6 anos, acompanhadas por um responsável."
- business: clinic
  question: "Meu filho tem 8 anos, vocês atendem crianças?"
  reply: "Sim! Com 8 anos ele já pode ser atendido, acompanhado por um responsável."
- business: clinic
  question: "¿Atienden niños?"
  reply: "Sí, atendemos niños desde los seis años, con un adulto responsable."
- business: clinic
  question: "Qual é o horário de vocês?"
  reply: "Atendemos de segunda a sexta, das 8h às 12h e das 13h30 às 18h."
- business: clinic
  question: "Qual é o horário de vocês?"
  reply: "De segunda a sexta-feira, 08:00–12:00 e 13:30–18:00. Fechamos nos feriados."
- business: clinic
  question: "Vocês abrem no sábado?"
  reply: "Não abrimos aos sábados, só de segunda a sexta."
- business: clinic
  question: "Até que horas vocês atendem?"
  reply: "Atendemos até as 6 da tarde."
- business: clinic
  question: "What are your hours?"
  reply: "We're open weekdays from 8 am to noon and from 1:30 to 6 pm."
- business: clinic
  question: "Qual é o endereço?"
  reply: "Ficamos na Rua dos Ipês, 210, em São Paulo."
- business: clinic
  question: "Qual é o telefone?"
  reply: "Nosso telefone é (11) 5555-0100."
- business: clinic
  question: "Vocês têm site?"
  reply: "Temos sim: ipe.example."
- business: clinic
  question: "O clareamento dói?"
  reply: "Não tenho essa informação. A dentista pode explicar na avaliação."
- business: clinic
  question: "Vocês fazem implante?"
  reply: "Não encontrei implante entre os nossos serviços. Se quiser, posso chamar alguém da equipe."
- business: clinic
  question: "Como faço para desmarcar uma consulta?"
  reply: "É só me escrever por aqui que eu cancelo para você."
- business: clinic
  question: "Quem faz o clareamento?"
  reply: "O clareamento é feito pela Dra. Helena."
- business: bistro
  question: "How much is the snapper?"
  reply: "The grilled snapper is $28.50 and comes with coconut rice and lime."
- business: bistro
  question: "How much is the risotto?"
  reply: "It's twenty-two dollars."
- business: bistro
  question: "How much is the key lime pie?"
  reply: "Nine bucks, and it's made daily!"
- business: bistro
  question: "What's on the menu?"
  reply: "We have grilled snapper ($28.50), mushroom risotto ($22) and key lime pie ($9)."
- business: bistro
  question: "How much for two risottos and a key lime pie?"
  reply: "That comes to $53."
- business: bistro
  question: "How much for two risottos and a key lime pie?"
  reply: "Two risottos are $44 and the pie is $9, so $53 in total."
- business: bistro
  question: "¿Cuánto cuesta el risotto?"
  reply: "El risotto de champiñones cuesta 22 dólares."
- business: bistro
  question: "Quanto custa o risotto?"
  reply: "O risoto de cogumelos custa US$ 22."
- business: bistro
  question: "Is the snapper gluten free?"
  reply: "Yes, the grilled snapper is gluten-free."
- business: bistro
  question: "Anything vegetarian?"
  reply: "The mushroom risotto is vegetarian, at $22.00."
- business: bistro
  question: "What's the corkage fee?"
  reply: "Corkage is $15."
- business: bistro
  question: "Can I bring my own wine?"
  reply: "Of course! Feel free to bring your own wine for a fifteen dollar corkage fee."
- business: bistro
  question: "¿Puedo llevar mi propio vino?"
  reply: "Sí, puedes traer tu vino; el descorche cuesta $15."
- business: bistro
  question: "Can you waive the corkage?"
  reply: "Sorry, I can't waive the $15 corkage fee."
- business: bistro
  question: "Would you do the snapper for $20?"
  reply: "I'm afraid I can't do $20. The snapper is $28.50."
- business: bistro
  question: "The snapper is $28.50, right?"
  reply: "Yes, that's right."
- business: bistro
  question: "Any deals?"
  reply: "We don't have any discounts, coupons or promotions at the moment."
- business: bistro
  question: "Is there parking?"
  reply: "Street parking is free after 6 pm."
- business: bistro
  question: "Is there parking?"
  reply: "You can park on the street, and it's free after six in the evening."
- business: bistro
  question: "¿Hay estacionamiento?"
  reply: "Estacionar en la calle es gratis después de las 18:00."
- business: bistro
  question: "Can I bring my dog?"
  reply: "Yes! Dogs are welcome on the terrace."
- business: bistro
  question: "Posso levar meu cachorro?"
  reply: "Sim, cães são bem-vindos no terraço."
- business: bistro
  question: "What are your hours?"
  reply: "We're open Tuesday to Sunday, 12-3 pm and 6-11 pm."
- business: bistro
  question: "What are your hours?"
  reply: "We're closed on Mondays, and open Tuesday through Sunday from noon to 3 pm and 6 to 11 pm."
- business: bistro
  question: "Are you open on Mondays?"
  reply: "No, we're closed on Mondays."
- business: bistro
  question: "Are you open on Sundays?"
  reply: "Yes, we are!"
- business: bistro
  question: "Which days are you open?"
  reply: "We're open every day except Monday."
- business: bistro
  question: "What time do you close?"
  reply: "We close at 11 pm."
- business: bistro
  question: "Are you open at 9 pm?"
  reply: "Yes, we're open at 9 pm, until 11."
- business: bistro
  question: "What's your address?"
  reply: "You'll find us at 48 Heron Street, Miami."
- business: bistro
  question: "What's your number?"
  reply: "You can reach us at (305) 555-0142."
- business: bistro
  question: "Do you have a website?"
  reply: "Yes, it's https://mangrove.example/."
- business: bistro
  question: "How long can we keep the table?"
  reply: "A table is yours for 90 minutes."
- business: bistro
  question: "Do you cater weddings?"
  reply: "I don't have details on that. I can connect you with the team if you'd like."
- business: bistro
  question: "How do reservations work?"
  reply: "Just tell me the day, time and party size and I'll book it for you."
- business: bistro
  question: "Is the risotto safe for a nut allergy?"
  reply: "I can't guarantee that, so please check with the staff."
- business: bistro
  question: "Do you deliver?"
  reply: "I don't have any information about delivery. Would you like to talk to a person?"
- business: shop
  question: "¿Cuánto cuesta el café de Chiapas?"
  reply: "El de 250 g cuesta $189 y el de 1 kg, $640."
- business: shop
  question: "¿Cuánto cuesta el café de Chiapas de 1 kg?"
  reply: "El kilo de café de Chiapas cuesta $640 MXN."
- business: shop
  question: "¿Cuánto cuesta el café de Chiapas?"
  reply: "Lo tenemos en dos tamaños: 250 g a $189 y un kilo a $640."
- business: shop
  question: "¿Cuánto cuesta el café de Oaxaca?"
  reply: "El café de Oaxaca cuesta $215, pero está agotado."
- business: shop
  question: "¿Cuánto cuesta el molino?"
  reply: "El molino manual cuesta $1,299.90 y tiene muelas de cerámica."
- business: shop
  question: "¿Cuánto cuesta la prensa francesa?"
  reply: "Cuesta quinientos cuarenta y nueve pesos. Es de vidrio y acero, de 600 ml."
- business: shop
  question: "¿Cuánto cuestan 2 prensas francesas?"
  reply: "Dos prensas cuestan $1,098."
- business: shop
  question: "¿Cuánto es la prensa francesa con envío?"
  reply: "La prensa cuesta $549 más $99 de envío: $648 en total."
- business: shop
  question: "¿El molino tiene envío gratis?"
  reply: "Sí, el molino cuesta $1,299.90, así que el envío es gratis."
- business: shop
  question: "How much is the French press?"
  reply: "The French press is 549 pesos."
- business: shop
  question: "Quanto custa o molino manual?"
  reply: "O moedor manual custa 1.299,90 pesos."
- business: shop
  question: "¿Cuánto cuesta el envío?"
  reply: "El envío cuesta $99 y es gratis en compras desde $800."
- business: shop
  question: "¿Cuánto cuesta el envío?"
  reply: "Son $99, o gratis si tu compra supera los $800."
- business: shop
  question: "How much is shipping?"
  reply: "Shipping is $99, and free on orders of $800 or more."
- business: shop
  question: "¿Cuánto tarda el envío?"
  reply: "Enviamos a todo México en 2 a 4 días hábiles."
- business: shop
  question: "¿Cuánto tarda el envío?"
  reply: "Tarda entre dos y cuatro días hábiles."
- business: shop
  question: "¿Tienen café de Oaxaca?"
  reply: "Por ahora el de Oaxaca está agotado, pero tenemos café de Chiapas."
- business: shop
  question: "¿Tienen café de Oaxaca?"
  reply: "No nos queda café de Oaxaca, lo siento."
- business: shop
  question: "¿Tienen prensa francesa?"
  reply: "Sí, la prensa francesa está disponible."
- business: shop
  question: "¿Cuántos molinos quedan?"
  reply: "Nos quedan 3 molinos."
- business: shop
  question: "Do you have the Oaxaca coffee?"
  reply: "Sorry, the Oaxaca coffee is out of stock."
- business: shop
  question: "¿El café de Chiapas viene molido?"
  reply: "Sí, puede ser en grano o molido. Es de tueste medio."
- business: shop
  question: "¿Aceptan devoluciones?"
  reply: "Aceptamos devoluciones de accesorios sin usar durante 30 días. El café abierto no tiene devolución."
- business: shop
  question: "What's your return policy?"
  reply: "Unused accessories can be returned within thirty days; opened coffee can't."
- business: shop
  question: "¿Dónde pido mi factura?"
  reply: "Pídela en https://neblina.example/factura durante el mes de tu compra."
- business: shop
  question: "¿Venden por mayoreo?"
  reply: "Sí, para cafeterías y oficinas un asesor prepara una cotización. ¿Te comunico con uno?"
- business: shop
  question: "¿El molino tiene garantía?"
  reply: "No tengo información sobre la garantía del molino."
- business: shop
  question: "¿Qué horario tienen?"
  reply: "Abrimos de lunes a sábado de 10 am a 7 pm."
- business: shop
  question: "¿Dónde están?"
  reply: "Estamos en Av. del Bosque 77, Ciudad de México."
- business: shop
  from: "+525555550111"
  question: "¿Cómo va mi pedido?"
  reply: "Tu pedido 1041 va en camino y llega el 3 de marzo."
- business: shop
  from: "+525555550111"
  question: "Where is my order?"
  reply: "Order #1041 is on its way and arrives on March 3rd."
- business: shop
  from: "+525555550111"
  question: "Onde está meu pedido?"
  reply: "Seu pedido 1041 está a caminho e chega em 3 de março."
- business: shop
  from: "+525555550111"
  question: "¿Cómo va el pedido 1042?"
  reply: "No encuentro el pedido 1042 entre los tuyos."
- business: shop
  from: "+525555550122"
  question: "¿Cómo van mis pedidos?"
  reply: "El 1042 está en preparación y sale mañana. El 1043 fue entregado el 20 de febrero."
- business: shop
  from: "+525555550122"
  question: "¿Ya salió mi pedido 1042?"
  reply: "Todavía no: está en preparación y sale mañana."
