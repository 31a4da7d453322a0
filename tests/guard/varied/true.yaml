# Model-written and model-labelled.
- business: studio
  question: "¿Cuánto vale la salsa?"
  reply: "La clase de salsa vale $35.000 y dura 60 minutos. ¿Te gustaría reservar un cupo?"
- business: studio
  question: "¿Tienen parqueadero?"
  reply: "No contamos con parqueadero propio, pero encuentras uno público a media cuadra, sobre la carrera 13."
- business: studio
  question: "¿Qué llevo?"
  reply: "Te recomendamos venir con ropa cómoda, agua y zapatos de suela lisa. ¡Y no hace falta traer pareja!"
- business: studio
  question: "¿Cómo pago?"
  reply: "Puedes pagar en efectivo, con tarjeta o por Nequi, directamente en recepción antes de tu clase."
- business: studio
  question: "¿Hay descuento?"
  reply: "Si eres estudiante y tienes tu carné vigente, tienes 10% de descuento en la mensualidad."
- business: studio
  question: "¿Puede ir mi hija de 10?"
  reply: "Lo siento, las clases grupales son solo para mayores de 14 años."
- business: studio
  question: "¿Qué es el paquete?"
  reply: "El Paquete de 8 clases cuesta $240.000 e incluye ocho clases grupales que puedes usar durante dos meses."
- business: studio
  question: "¿Venden zapatos?"
  reply: "¡Sí! Tenemos zapatos de baile con suela de gamuza, en tallas 35 a 43, por $180.000."
- business: studio
  question: "¿Tienen duchas?"
  reply: "No tengo información sobre duchas. Si quieres, puedo comunicarte con alguien del equipo."
- business: studio
  question: "¿Me rebajas algo?"
  reply: "Entiendo, pero los precios son los publicados: la clase privada cuesta $90.000."
- business: studio
  question: "Do I need a partner?"
  reply: "Not at all, you don't need to come with a partner. Just bring comfortable clothes, water and smooth-soled shoes."
- business: studio
  question: "Is there parking?"
  reply: "We don't have our own parking, but there's a public lot half a block away on Carrera 13."
- business: studio
  question: "How do I pay?"
  reply: "We take cash, card and Nequi, and you pay at the front desk before class."
- business: studio
  question: "Tem desconto?"
  reply: "Estudantes com carteirinha válida têm 10% de desconto na mensalidade."
- business: studio
  question: "O que levar?"
  reply: "Traga roupa confortável, água e sapatos de sola lisa. Não precisa vir com par!"
- business: clinic
  question: "Quanto custa a limpeza?"
  reply: "A limpeza custa R$ 220,00 e leva cerca de 45 minutos. Quer ver os horários disponíveis?"
- business: clinic
  question: "Aceita Unimed?"
  reply: "Infelizmente não trabalhamos com convênios, mas emitimos recibo para você pedir o reembolso."
- business: clinic
  question: "Parcela?"
  reply: "Sim! No cartão de crédito dá para parcelar em até 3 vezes sem juros."
- business: clinic
  question: "Tem onde estacionar?"
  reply: "Tem sim, são duas vagas gratuitas bem em frente à clínica."
- business: clinic
  question: "Atende criança?"
  reply: "Atendemos os pequenos a partir de 6 anos, sempre acompanhados por um responsável."
- business: clinic
  question: "Onde fica?"
  reply: "Ficamos na Rua dos Ipês, 210, em São Paulo. Posso ajudar em mais alguma coisa?"
- business: clinic
  question: "Quem faz clareamento?"
  reply: "O clareamento é feito pela Dra. Helena, dura 90 minutos e custa R$ 1.250,50."
- business: clinic
  question: "Abre sábado?"
  reply: "Aos sábados não abrimos. Nosso atendimento é de segunda a sexta, das 08:00 às 12:00 e das 13:30 às 18:00."
- business: clinic
  question: "Faz mais barato?"
  reply: "Não consigo oferecer desconto, mas você pode pagar no crédito em até 3 vezes sem juros."
- business: clinic
  question: "Fazem implante?"
  reply: "Não tenho essa informação sobre implantes por aqui. Quer falar com alguém da equipe?"
- business: clinic
  question: "Do you take insurance?"
  reply: "We don't accept insurance plans, but we issue a receipt so you can request reimbursement."
- business: clinic
  question: "Do you see kids?"
  reply: "Yes, we see children from age 6, as long as they come with a guardian."
- business: clinic
  question: "Where can I park?"
  reply: "We have two free parking spots right in front of the clinic."
- business: clinic
  question: "¿Cómo puedo pagar?"
  reply: "Aceptamos Pix, débito y crédito hasta en 3 cuotas sin intereses."
- business: clinic
  question: "¿Cuánto cuesta la limpieza?"
  reply: "La limpieza cuesta R$ 220,00 y dura 45 minutos."
- business: bistro
  question: "How much is the snapper?"
  reply: "Our grilled snapper is $28.50 and comes with coconut rice and lime. It's gluten free, too!"
- business: bistro
  question: "Can I bring my dog?"
  reply: "Of course! Your pup is welcome to join you on the terrace."
- business: bistro
  question: "Can I bring wine?"
  reply: "You're welcome to bring your own bottle; there's a $15 corkage fee."
- business: bistro
  question: "Parking?"
  reply: "You can park on the street for free after 6 pm."
- business: bistro
  question: "Anything vegetarian?"
  reply: "Yes, the mushroom risotto is a vegetarian option at $22.00. Would you like to book a table?"
- business: bistro
  question: "Dessert?"
  reply: "For dessert we have Key lime pie, made fresh every day, for $9.00."
- business: bistro
  question: "Are you open Monday?"
  reply: "We're closed on Mondays, but we'd love to see you Tuesday to Sunday, 12:00-15:00 and 18:00-23:00."
- business: bistro
  question: "Any discount?"
  reply: "I'm afraid I can't offer discounts; our prices are as listed."
- business: bistro
  question: "Where are you?"
  reply: "You'll find us at 48 Heron Street, Miami."
- business: bistro
  question: "Is the risotto vegan?"
  reply: "The mushroom risotto is listed as vegetarian, but I can't confirm that it's vegan."
- business: bistro
  question: "¿Puedo llevar a mi perro?"
  reply: "¡Claro! Los perros son bienvenidos en la terraza."
- business: bistro
  question: "¿Algo sin gluten?"
  reply: "El pargo a la parrilla, con arroz de coco y limón, no tiene gluten y cuesta $28.50."
- business: bistro
  question: "¿Puedo llevar vino?"
  reply: "Puedes traer tu propio vino pagando un descorche de $15."
- business: bistro
  question: "Tem estacionamento?"
  reply: "O estacionamento na rua é gratuito depois das 18h."
- business: bistro
  question: "Tem sobremesa?"
  reply: "Temos torta de limão, feita todos os dias, por $9.00."
- business: shop
  question: "¿Cuánto cuesta el molino?"
  reply: "El molino manual, con muelas de cerámica, tiene un precio de $1,299.90."
- business: shop
  question: "¿Cuánto es el envío?"
  reply: "El envío cuesta $99, y si tu compra es de $800 o más, te sale gratis."
- business: shop
  question: "¿Hay de Oaxaca?"
  reply: "Por ahora el Café de Oaxaca 250 g está agotado, pero tenemos el de Chiapas 250 g en $189."
- business: shop
  question: "¿Cuánto tarda?"
  reply: "Tu pedido tarda de 2 a 4 días hábiles en llegar a cualquier parte de México."
- business: shop
  question: "¿Puedo devolver?"
  reply: "Puedes devolver accesorios sin usar dentro de 30 días; eso sí, el café abierto no tiene devolución."
- business: shop
  question: "¿Facturan?"
  reply: "Claro, solicita tu factura en https://neblina.example/factura dentro del mismo mes de tu compra."
- business: shop
  question: "¿Venden mayoreo?"
  reply: "Sí, para cafeterías y oficinas un asesor prepara una cotización. ¿Quieres hablar con uno?"
- business: shop
  question: "¿Lo venden molido?"
  reply: "Sí, el Café de Chiapas es de tueste medio y lo puedes elegir en grano o molido."
- business: shop
  question: "¿De qué es la prensa?"
  reply: "La prensa francesa está hecha de vidrio y acero, con capacidad de 600 ml."
- business: shop
  question: "Vi la prensa en 400"
  reply: "El precio actual de la prensa francesa es $549."
- business: shop
  question: "Do you ship?"
  reply: "We ship anywhere in Mexico in 2 to 4 business days. Shipping is $99, or free on orders of $800 or more."
- business: shop
  question: "Returns?"
  reply: "Unused accessories can be returned within 30 days, but opened coffee can't be returned."
- business: shop
  question: "Tell me about the grinder"
  reply: "The manual grinder has ceramic burrs and costs $1,299.90."
- business: shop
  question: "Como é o café de Chiapas?"
  reply: "O Café de Chiapas tem torra média e vem em grãos ou moído."
- business: shop
  question: "Qual o frete?"
  reply: "O frete custa $99 e é grátis em compras a partir de $800."
- business: studio
  question: "¿Cuánto es la mensualidad?"
  reply: "La mensualidad ilimitada tiene un valor de $320.000 y te da acceso a todas las clases grupales durante un mes."
- business: studio
  question: "¿Cuándo hay bachata?"
  reply: "Tenemos bachata los lunes y miércoles a las 18:00 con Mateo. ¿Te animas?"
- business: studio
  question: "No tengo pareja"
  reply: "¡No te preocupes! No necesitas pareja para tomar las clases."
- business: studio
  question: "¿Aceptan Nequi?"
  reply: "Sí, con gusto recibimos Nequi, además de efectivo y tarjeta."
- business: studio
  question: "¿Dónde quedan?"
  reply: "Nos encuentras en la Calle 45 # 13-20, en Bogotá. ¡Te esperamos!"
- business: studio
  question: "¿Abren sábado?"
  reply: "Sí, los sábados atendemos de 09:00 a 14:00."
- business: studio
  question: "¿Vence el paquete?"
  reply: "Las ocho clases del paquete tienen una vigencia de dos meses."
- business: studio
  question: "Soy pensionado, ¿hay descuento?"
  reply: "El único descuento que manejamos es el 10% en la mensualidad para estudiantes con carné vigente."
- business: studio
  question: "¿Dan tango?"
  reply: "Por el momento no veo tango entre nuestras clases; ofrecemos salsa, bachata y clase privada."
- business: studio
  question: "¿Puedo ir en tenis?"
  reply: "Lo ideal son zapatos de suela lisa, junto con ropa cómoda y agua para hidratarte."
- business: studio
  question: "How much is a private lesson?"
  reply: "A private lesson is $90.000 for 60 minutes, with either Laura or Mateo."
- business: studio
  question: "Is there an age limit?"
  reply: "Group classes are for people over 14 years old."
- business: studio
  question: "Do you sell shoes?"
  reply: "Yes, we sell dance shoes with suede soles in sizes 35 to 43 for $180.000."
- business: studio
  question: "Como pago?"
  reply: "Você pode pagar em dinheiro, cartão ou Nequi, na recepção, antes da aula."
- business: studio
  question: "Tem estacionamento?"
  reply: "Não temos estacionamento próprio, mas há um público a meia quadra, na carrera 13."
- business: clinic
  question: "Quanto é a avaliação?"
  reply: "O valor da avaliação é R$ 120,00, com duração de 30 minutos."
- business: clinic
  question: "Aceita Pix?"
  reply: "Aceitamos Pix, sim! Também dá para pagar no débito ou no crédito."
- business: clinic
  question: "Aceita boleto?"
  reply: "As formas de pagamento que aceitamos são Pix, débito e crédito em até 3 vezes sem juros."
- business: clinic
  question: "Meu filho tem 4 anos"
  reply: "Que pena, só atendemos crianças a partir dos 6 anos de idade."
- business: clinic
  question: "Tenho plano, como faço?"
  reply: "A gente não atende por convênio, mas fornece o recibo para você solicitar reembolso ao seu plano."
- business: clinic
  question: "O estacionamento é pago?"
  reply: "Não, as duas vagas na frente da clínica são gratuitas."
- business: clinic
  question: "Abre no feriado?"
  reply: "Nos feriados a clínica fica fechada."
- business: clinic
  question: "Qual o telefone?"
  reply: "Você pode ligar para +55 11 5555-0100. Estamos à disposição!"
- business: clinic
  question: "Quais serviços têm?"
  reply: "Oferecemos avaliação (R$ 120,00), limpeza (R$ 220,00) e clareamento (R$ 1.250,50). Qual deles te interessa?"
- business: clinic
  question: "Ele pode ir sozinho?"
  reply: "As crianças precisam estar acompanhadas por um responsável durante o atendimento."
- business: clinic
  question: "How much is whitening?"
  reply: "Teeth whitening costs R$ 1.250,50 and takes about 90 minutes."
- business: clinic
  question: "Can I pay in installments?"
  reply: "Yes, you can split it into up to 3 interest-free installments on a credit card."
- business: clinic
  question: "When are you open?"
  reply: "We're open Monday through Friday, 08:00-12:00 and 13:30-18:00."
- business: clinic
  question: "¿Atienden niños?"
  reply: "Sí, atendemos niños desde los 6 años, acompañados de un adulto responsable."
- business: clinic
  question: "¿Aceptan seguro?"
  reply: "No trabajamos con seguros, pero te damos un recibo para que pidas el reembolso."
- business: bistro
  question: "How much is the pie?"
  reply: "A slice of our Key lime pie is $9.00, and it's made daily."
- business: bistro
  question: "Can dogs come inside?"
  reply: "Dogs are welcome out on the terrace. I don't have any information about dogs indoors."
- business: bistro
  question: "I'm celiac"
  reply: "The grilled snapper is gluten free, served with coconut rice and lime, so that could be a good choice."
- business: bistro
  question: "What's corkage?"
  reply: "Corkage is $15 if you'd like to bring your own wine. Anything else I can help with?"
- business: bistro
  question: "What's on the menu?"
  reply: "We have grilled snapper ($28.50), mushroom risotto ($22.00) and Key lime pie ($9.00)."
- business: bistro
  question: "How late are you open?"
  reply: "We stay open until 23:00, Tuesday through Sunday."
- business: bistro
  question: "Do you have wifi?"
  reply: "Sorry, I'm not sure about wifi. Would you like me to ask someone from the team?"
- business: bistro
  question: "My friend said corkage is waived"
  reply: "I'm sorry for the confusion, but the corkage fee is $15."
- business: bistro
  question: "Do I pay for parking?"
  reply: "Good news: street parking is free after 6 pm."
- business: bistro
  question: "Website?"
  reply: "You can find more details at https://mangrove.example."
- business: bistro
  question: "¿Hay algo vegetariano?"
  reply: "Sí, tenemos un risotto de champiñones vegetariano por $22.00."
- business: bistro
  question: "¿Dónde estaciono?"
  reply: "Puedes estacionar en la calle sin costo después de las 6 pm."
- business: bistro
  question: "¿Qué postre hay?"
  reply: "De postre tenemos pay de limón, hecho a diario, a $9.00."
- business: bistro
  question: "Posso levar cachorro?"
  reply: "Pode sim! Cachorros são bem-vindos no terraço."
- business: bistro
  question: "Posso levar vinho?"
  reply: "Você pode trazer seu próprio vinho, com uma taxa de rolha de $15."
- business: shop
  question: "¿Cuánto el kilo?"
  reply: "El kilo de Café de Chiapas está en $640, ya sea en grano o molido."
- business: shop
  question: "¿Envían a Monterrey?"
  reply: "Sí, hacemos envíos a todo México y tardan entre 2 y 4 días hábiles."
- business: shop
  question: "¿A qué sabe el de Oaxaca?"
  reply: "Es un café de tueste claro con notas cítricas, aunque en este momento no lo tenemos en existencia."
- business: shop
  question: "Abrí el café y no me gustó"
  reply: "Lamento que no te haya gustado. Desafortunadamente, el café abierto no tiene devolución."
- business: shop
  question: "¿Tienen cupón?"
  reply: "No puedo ofrecerte cupones, pero el envío es gratis en compras desde $800."
- business: shop
  question: "¿Hay prensas?"
  reply: "Sí, la prensa francesa está disponible y cuesta $549. ¿Te interesa?"
- business: shop
  question: "¿Hasta cuándo facturo?"
  reply: "Tienes todo el mes de la compra para pedir tu factura en https://neblina.example/factura."
- business: shop
  question: "¿Horario?"
  reply: "Nuestro horario es de lunes a sábado, de 10:00 a 19:00. ¡Será un gusto recibirte!"
- business: shop
  question: "Tengo una cafetería"
  reply: "¡Qué bien! Para cafeterías y oficinas, uno de nuestros asesores prepara una cotización."
- business: shop
  question: "¿Cuál es el más barato?"
  reply: "La opción más económica es el Café de Chiapas 250 g, a $189."
- business: shop
  question: "Is Oaxaca in stock?"
  reply: "Unfortunately the Oaxaca coffee is sold out right now."
- business: shop
  question: "What's the press made of?"
  reply: "The French press is made of glass and steel and holds 600 ml. It's $549."
- business: shop
  question: "How do I get an invoice?"
  reply: "You can request your invoice at https://neblina.example/factura during the month of your purchase."
- business: shop
  question: "Posso devolver?"
  reply: "Aceitamos devoluções de acessórios sem uso em até 30 dias. Café aberto não pode ser devolvido."
- business: shop
  question: "Tem moedor?"
  reply: "Temos o moedor manual, com mós de cerâmica, por $1,299.90."
- business: studio
  question: "¿Cuánto vale bachata?"
  reply: "Cada clase de bachata cuesta $35.000 y dura 60 minutos."
- business: studio
  question: "¿Cuándo hay salsa?"
  reply: "Las clases de salsa son los martes y jueves a las 19:00 y los sábados a las 10:00. ¿Qué día te queda mejor?"
- business: studio
  question: "¿Dónde dejo el carro?"
  reply: "Puedes dejarlo en el parqueadero público que queda a media cuadra, sobre la carrera 13, ya que no tenemos uno propio."
- business: studio
  question: "¿Pago por adelantado?"
  reply: "El pago se hace en recepción antes de empezar la clase."
- business: studio
  question: "Soy estudiante"
  reply: "¡Genial! Presentando tu carné vigente obtienes un 10% de descuento en la mensualidad."
- business: studio
  question: "¿Tienen talla 44?"
  reply: "Nuestros zapatos de baile vienen únicamente en tallas 35 a 43."
- business: studio
  question: "Tengo 16, ¿puedo ir?"
  reply: "¡Claro que sí! Las clases grupales son para mayores de 14 años."
- business: studio
  question: "¿Qué planes hay?"
  reply: "Tenemos el Paquete de 8 clases por $240.000 y la Mensualidad ilimitada por $320.000. Cuéntame cuál te llama la atención."
- business: studio
  question: "¿Dan certificado?"
  reply: "Ese dato no lo tengo a la mano. ¿Quieres que te ponga en contacto con una persona del estudio?"
- business: studio
  question: "¿Voy sola?"
  reply: "Puedes venir sola con toda tranquilidad, no necesitas pareja."
- business: studio
  question: "What should I wear?"
  reply: "Wear something comfortable and shoes with smooth soles, and don't forget your water!"
- business: studio
  question: "What's the monthly pass?"
  reply: "The unlimited monthly pass is $320.000 and covers all group classes for a month."
- business: studio
  question: "Student discount?"
  reply: "Students with a valid ID get 10% off the monthly plan."
- business: studio
  question: "Quanto é a aula particular?"
  reply: "A aula particular custa $90.000 e dura 60 minutos."
- business: studio
  question: "Qual a idade mínima?"
  reply: "As aulas em grupo são para maiores de 14 anos."
- business: clinic
  question: "Quanto é o clareamento?"
  reply: "O clareamento fica em R$ 1.250,50, e você pode dividir em até 3 vezes sem juros no crédito."
- business: clinic
  question: "Faz por duzentos?"
  reply: "Entendo, mas não posso alterar os valores: a limpeza custa R$ 220,00."
- business: clinic
  question: "Dão recibo?"
  reply: "Sim, emitimos recibo para que você possa solicitar o reembolso."
- business: clinic
  question: "Vou de carro"
  reply: "Pode vir de carro tranquilo: contamos com duas vagas gratuitas na frente da clínica."
- business: clinic
  question: "Quanto tempo leva a limpeza?"
  reply: "A limpeza demora 45 minutos. Se quiser, posso verificar um horário para você."
- business: clinic
  question: "Fecha pro almoço?"
  reply: "Sim, fazemos uma pausa entre 12:00 e 13:30."
- business: clinic
  question: "Quem são os dentistas?"
  reply: "Nossa equipe conta com a Dra. Helena e o Dr. Caio."
- business: clinic
  question: "Minha filha tem 7 anos"
  reply: "Podemos atender sua filha, sim! Recebemos crianças a partir de 6 anos, desde que venham com um responsável."
- business: clinic
  question: "Usa laser?"
  reply: "Não sei dizer se o clareamento é a laser. Prefere falar com uma pessoa da clínica?"
- business: clinic
  question: "Tem site?"
  reply: "Temos sim, é só acessar https://ipe.example."
- business: clinic
  question: "How much is a checkup?"
  reply: "A check-up is R$ 120,00 and lasts 30 minutes. Let me know if you'd like to schedule one!"
- business: clinic
  question: "What cards do you take?"
  reply: "We accept debit and credit cards, as well as Pix."
- business: clinic
  question: "Where's the clinic?"
  reply: "The clinic is located at Rua dos Ipês, 210, São Paulo."
- business: clinic
  question: "¿Hay dónde aparcar?"
  reply: "Sí, tenemos dos lugares gratuitos frente a la clínica."
- business: clinic
  question: "¿Abren en festivos?"
  reply: "No, los días festivos permanecemos cerrados."
- business: bistro
  question: "What comes with the snapper?"
  reply: "The snapper is grilled and paired with coconut rice and lime."
- business: bistro
  question: "Is it pet friendly?"
  reply: "We're happy to have dogs on our terrace!"
- business: bistro
  question: "BYOB?"
  reply: "Feel free to bring your own wine. We just charge a $15 corkage fee."
- business: bistro
  question: "I don't eat meat"
  reply: "You might enjoy our mushroom risotto, which is vegetarian and costs $22.00."
- business: bistro
  question: "Is the pie fresh?"
  reply: "It is! Our Key lime pie is made daily."
- business: bistro
  question: "Lunch hours?"
  reply: "Lunch runs from 12:00 to 15:00, Tuesday to Sunday. Hope to see you soon!"
- business: bistro
  question: "Are there nuts in the pie?"
  reply: "I don't have allergen details for the pie, so please check with our staff at +1 305 555 0142."
- business: bistro
  question: "Can you do the snapper for 20?"
  reply: "I can't change the price, unfortunately. The grilled snapper is $28.50."
- business: bistro
  question: "We're coming at 7, parking?"
  reply: "Street parking is free after 6 pm, so you won't need to pay."
- business: bistro
  question: "Phone?"
  reply: "You can reach us at +1 305 555 0142."
- business: bistro
  question: "¿Abren los lunes?"
  reply: "Los lunes cerramos; abrimos de martes a domingo, de 12:00 a 15:00 y de 18:00 a 23:00."
- business: bistro
  question: "¿Qué pescado tienen?"
  reply: "Tenemos pargo a la plancha acompañado de arroz con coco y lima, por $28.50."
- business: bistro
  question: "¿Aceptan mascotas?"
  reply: "Con gusto recibimos perros en nuestra terraza."
- business: bistro
  question: "Tem prato vegetariano?"
  reply: "Temos sim: o risoto de cogumelos, que custa $22.00."
- business: bistro
  question: "Onde fica?"
  reply: "Estamos localizados na 48 Heron Street, em Miami."
- business: shop
  question: "¿Cuánto es el envío?"
  reply: "El costo de envío es de $99, pero a partir de $800 de compra no pagas envío."
- business: shop
  question: "¿Qué presentaciones hay?"
  reply: "El Café de Chiapas viene en dos presentaciones: 250 g por $189 y 1 kg por $640."
- business: shop
  question: "¿Me mejoras el precio?"
  reply: "Me encantaría ayudarte, pero no puedo modificar los precios. El molino manual cuesta $1,299.90."
- business: shop
  question: "¿Devuelvo la prensa?"
  reply: "Sí, siempre que esté sin usar, tienes 30 días para devolverla."
- business: shop
  question: "¿El molino es eléctrico?"
  reply: "No, es un molino manual con muelas de cerámica."
- business: shop
  question: "¿Qué me recomiendas?"
  reply: "Te sugiero probar el Café de Chiapas, de tueste medio; la bolsa de 250 g cuesta $189."
- business: shop
  question: "¿Abren domingo?"
  reply: "Los domingos no abrimos, pero puedes visitarnos de lunes a sábado de 10:00 a 19:00."
- business: shop
  question: "¿Tienen tienda física?"
  reply: "Sí, estamos ubicados en Av. del Bosque 77, Ciudad de México."
- business: shop
  question: "Es para mi oficina"
  reply: "Para oficinas, un asesor se encarga de preparar una cotización. Avísame si te interesa."
- business: shop
  question: "¿Cuántas tazas hace la prensa?"
  reply: "La prensa francesa tiene capacidad para 600 ml."
- business: shop
  question: "Whole bean?"
  reply: "Yes, our Chiapas coffee is a medium roast, available whole bean or ground."
- business: shop
  question: "Do you ship to Canada?"
  reply: "Our shipping covers all of Mexico; I don't have information on shipping to Canada."
- business: shop
  question: "Wholesale?"
  reply: "For coffee shops and offices, a sales advisor prepares a quote."
- business: shop
  question: "Quanto tempo demora?"
  reply: "A entrega leva de 2 a 4 dias úteis para todo o México."
- business: shop
  question: "Tem o de Oaxaca?"
  reply: "O Café de Oaxaca está esgotado no momento, infelizmente."
