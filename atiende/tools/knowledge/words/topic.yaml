parking: >-
  parqueadero, parqueo, parquear, estacionamiento, estacionar, aparcamiento, aparcar, cochera, garaje,
  estacionamento, garagem, vaga, parking, park, valet, manobrista, (dejar|dejo|deixar|deixo|parar) (el|o|mi|meu|la|a) (carro|auto|coche|moto)
pay: pago, pagar, paga, pagamento, pay, payment, paying, paid, abonar, cancelar (por|con|en)
card < pay: tarjeta, cartao, card, credito, credit, debito, debit, visa, mastercard, amex, datafono, maquininha
cash < pay: efectivo, dinheiro, cash, contado
transfer < pay: transferencia, transferir, transfer, consignacion, spei, wire
wallet < pay: >-
  nequi, daviplata, pix, paypal, zelle, venmo, bizum, yape, plin, boleto, oxxo, mercado pago, (apple|google) pay,
  bitcoin, cripto, crypto, cheque
instalments < pay: >-
  cuota, meses sin intereses, msi, a (meses|plazos), financiacion, financiamiento, parcelar, parcela,
  parcelamento, sem juros, dividir, installment, instalment, financing, payment plan
deposit: anticipo, deposito, abono, adelanto, sinal, caucao, deposit
invoice: factura, facturacion, cfdi, nota fiscal, nf, fatura, invoice, recibo, receipt, comprobante, boleta
shipping: >-
  envio, enviar, envian, domicilio, despacho, despachan, reparto, flete, entrega, entregar, frete, mandan,
  paqueteria, (|cuanto )(tarda|demora) en llegar, (|quanto )demora (pra|para) chegar,
  shipping, ship, delivery, deliver, postage
abroad: internacional, extranjero, exterior, international, internationally, abroad, overseas, otro pais
pickup: recoger, recojo, retiro, retirar, retirada, para llevar, para viagem, pick up, pickup, takeout, takeaway, collect
return: devolucion, devolver, devuelvo, devuelven, devolucao, return, regresar, (send|bring) (|it |them )back, arrependimento
exchange < return: cambio, cambiar, troca, trocar, exchange, swap
refund < return: reembolso, reintegro, estorno, refund, money back, reimbursement
warranty: garantia, warranty, guarantee, defecto, defectuoso, defeito, defect, defective, faulty
cancel: cancelacion, cancelar, cancelo, cancelamento, desmarcar, cancel, cancellation, no show, faltar
late: retraso, retardo, (llego|llegar|llegas) tarde, atraso, atrasar, atrasado, tolerancia, late, lateness
discount: >-
  descuento, dcto, promocion, promo, oferta, cupon, desconto, promocao, cupom, discount, promotion, coupon,
  i have a (coupon|discount), tengo un (cupon|descuento), tenho um (cupom|desconto),
  deal, % off, specials
student: estudiante, universitario, estudante, student
senior: adulto mayor, tercera edad, jubilado, pensionado, idoso, aposentado, senior, elderly
wholesale: mayoreo, mayorista, por mayor, atacado, wholesale, bulk, revender, revenda
estimate: cotizacion, cotizar, presupuesto, orcamento, quote, estimate
insurance: seguro, aseguradora, eps, prepagada, obra social, convenio, plano (de saude|odontologico), insurance, unimed, amil
age: edad, idade, age, (mayor|menor)(|es) de, how old, cuantos anos, quantos anos, years old, year old
child < age: nin(o|a), hij(o|a), menor, infantil, crianca, filh(o|a), child, children, kid, son of, my son, daughter, toddler, adolescente, teen
baby < age: bebe, baby, infant, nenem
pregnant: embarazo, embarazada, gestante, gravida, gravidez, pregnant, pregnancy
pet: mascota, animal, pet, bicho
dog < pet: perr(o|a), perrit(o|a), canino, cachorr(o|a), cao, caes, dog, doggy, puppy, pup, canine
cat < pet: gat(o|a), felino, cat, kitten, feline
rabbit < pet: conejo, coelho, rabbit, bunny
bird < pet: ave, pajaro, passaro, bird
access: >-
  silla de ruedas, accesible, accesibilidad, discapacidad, rampa, cadeira de rodas, cadeirante, acessivel,
  acessibilidade, wheelchair, accessible, accessibility, ramp, disabled
lift: ascensor, elevador, elevator
wifi: wifi, wi fi, internet
clothes: ropa, vestimenta, vestir, ponerme, roupa, traje, clothes, clothing, wear, dress code, attire
partner: pareja, acompanante, parceir(o|a), acompanhante, partner, companion
beginner: principiante, desde cero, sin experiencia, iniciante, beginner, experiencia, experience
trial: prueba, probar, muestra, experimental, amostra, trial, sample, try
gift: regalo, obsequio, presente, gift, voucher, (tarjeta|bono|certificado) de regalo, (vale|cartao) presente, gift (card|certificate)
event: evento, fiesta, festa, event, party, celebracion
birthday < event: cumpleanos, cumple, aniversario, birthday
wedding < event: boda, matrimonio, casamento, wedding
group: grupo, grupal, group, turma
private: privad(o|a), particular, individual, private
membership: mensualidad, membresia, suscripcion, mensual, mensalidade, assinatura, mensal, membership, subscription, monthly, mes, month
bundle: paquete, combo, bono, pack, package, bundle, pacote
enrol: inscripcion, matricula, inscricao, enrollment, registration, sign up
allergy: alergia, alergic(o|a), alergeno, allergy, allergic, allergen
gluten: gluten, celiac(o|a), celiac, tacc
vegan: vegan(|o|a)
vegetarian: vegetarian(|o|a), veggie, sin carne, sem carne, meatless
corkage: descorche, rolha, corkage, byob
terrace: terraza, terraco, varanda, terrace, patio, outdoor, outside, aire libre
smoking: fumar, fumador, smoke, smoking
tip: propina, gorjeta, tip, gratuity
shower: ducha, regadera, vestidor, vestuario, chuveiro, vestiario, shower, changing room
locker: casillero, taquilla, locker
emergency: urgencia, emergencia, plantao, emergency, urgent
fasting: ayuno, ayunas, jejum, fasting
prescription: receta, formula medica, receita, prescription
result: resultado, result, laudo
job: empleo, vacante, hoja de vida, curriculum, emprego, curriculo, job, hiring, contratando
email: correo, email, e mail, mail
social: instagram, facebook, tiktok, redes sociales, redes sociais, social media
online: en linea, online, virtual, remoto
transit: metro, bus, autobus, onibus, subway, transporte publico, public transport
loyalty: puntos, fidelidad, lealtad, pontos, fidelidade, loyalty, points, rewards
privacy: privacidad, datos personales, privacidade, privacy
rental: alquiler, alquilar, renta, rentar, aluguel, alugar, rent, rental, hire
