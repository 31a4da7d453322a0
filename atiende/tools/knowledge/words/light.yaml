_doing: >-
  hacer, hace, hago, ir, voy, va, vamos, ven(ir|go), dar, da, dan, ver, pasar, poner, dejar, sacar,
  tomar, usar, uso, pedir, pido, comprar, compro, conseguir, llegar, llega, queda, toca, sirve,
  funciona, trabajan, recib(ir|o|en), acept(ar|an), permit(ir|en|ido), admiten, debo, hay que, mandar,
  incluye, viene, entrar, recomiendan, fazer, faco, vou, vai, vem, pegar, deixar, chegar, aceit(ar|a|am),
  receber, devo, leva,
  passar, inclui, go, going, come, coming, get, make, take, use, see, buy, put, give, send,
  work, accept, allow, allowed, welcome, include, happen, let, leave, find, visit, visitar, pasa,
  acontece, say, dice, regalar, regala, compartir, confirmar, checar, checas, revisar, check, informar,
  hablar, hablando, falar, falando, talk, speak, chat, chatting, escribir, responde, contesta
_people: >-
  mama, papa, espos(o|a), herman(o|a), novi(o|a), familia, persona, alguien, mae, pai, marido, pessoa,
  mom, dad, wife, husband, friend, people, person, someone, cliente, customer
_places: >-
  local, negocio, tienda, lugar, sitio, sede, estudio, clinica, consultorio, restaurante, loja, store,
  shop, place, restaurant, studio, clinic, casa, home, house, fisic(o|a)
_vague: >-
  forma, manera, medio, metodo, tipo, opcion, cosa, politica, informacion, info, tiempo, vez, veces,
  jeito, meio, opcao, coisa, informacao, tempo, way, method, kind, type, option, thing, policy, time,
  information, own, propi(o|a), propri(o|a), cerca, perto, near, nearby, posible, possivel, possible,
  necesario, normal, mejor, best, nuev(o|a), nov(o|a), new, talla, tamano, tamanho, size, numero, number,
  color, cor, marca, brand, bolsa, bulto, bag, pacote, unidad, par, pair, peso, dolar, dollar, real,
  reais, buck, mil, euro, total, minim(o|a), minimum, maximo, primer(|a|o), primeir(o|a), first, ano,
  year, old, minuto, minute, friendly, extra, entire, whole, completo, solamente, only, xl, xxl
_numbers: >-
  tres, cuatro, cinco, seis, siete, ocho, nueve, diez, dois, duas, quatro, sete, oito, dez, two, three,
  four, five, six, seven, eight, nine, ten
bring: llevar, llevo, traer, traigo, levar, levo, trazer, bring
class: clase, aula, class, lesson, leccion, sesion, sessao, session
booking: cita, reserva, turno, agendamento, appointment, booking, reservation, agendar, reservar, book
cheap: barat(o|a), economic(o|a), cheap, cheaper, cheapest
free: gratis, gratuit(o|a), sin costo, de graca, free
without: sin, sem, without
before: antes, before, anticipacion, antecedencia, advance
after: despues, depois, after
large: grande, large, big
small: pequen(o|a), chic(o|a), small, little
medium: median(o|a), medium
week: semana, week, proxim(o|a), next, que viene, que vem
day: >-
  dia, day, hoy, hoje, today, tonight, manana, amanha, tomorrow, pasado manana, ahora, ahorita, agora,
  now, right now, tarde, noche, noite, morning, afternoon, evening, night, manha, mediodia, pm,
  temprano, cedo, early, enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre,
  noviembre, diciembre, janeiro, fevereiro, marco, maio, junho, julho, setembro, outubro, novembro,
  dezembro, january, february, march, april, june, july, august, september, october, november, december
weekday: >-
  lunes, martes, miercoles, jueves, viernes, (segunda|terca|quarta|quinta|sexta)(| feira), monday,
  tuesday, wednesday, thursday, friday, weekday, entre semana
weekend: sabado, domingo, fin(|es) de semana, finde, fi(m|ns) de semana, saturday, sunday, weekend
