# shared.yaml explains each tag.
common: >-
  o, a, os, as, um, uma, de, do, da, dos, das, no, na, nos, nas, em, com, por, para, pra, pelo,
  pela, ao, que, é, são, está, estão, tem, seu, sua, seus, suas, meu, minha, te, se, me, você(|s),
  já, muito, mais, também, só, apenas, esse, essa, isso, este, esta, assim, como, quanto(|s),
  qual, quais, onde, quando, olá, oi, obrigad(o|a), noss(o|a|os|as), ou, hoje, agora, aqui, tudo,
  todo(|s), ser, quero, pode(|m), faz(|em), fica(|m), vai, bom dia, boa (tarde|noite), eu, ele,
  ela, ainda, pois, sobre, foi, às, até, gente, algo, dá, durante
generic: >-
  aula(|s), serviço(|s), produto(|s), sessão, sessões, preço(|s), valor(|es), dental, dentes,
  dança
"no": não, nem, nunca, nenhum(|a), nada, impossível, jamais
without: sem
but: mas, porém, embora, porque, então, no entanto, enquanto
and: e, mais, junto com
"yes": >-
  sim, claro, isso mesmo, certo, correto, exato, exatamente, pode ser, com certeza, perfeito,
  beleza, tudo bem, (sem|não tem) problema(|s), tem razão, é verdade, tá bom, pode sim, tranquilo
harmless: >-
  não (se preocupe|hesite|esqueça), não só, livre(|s) de, ar livre, fique à vontade,
  (estou|fico) (disponível|à disposição)
offer: >-
  se (você |)(quiser|preferir|desejar|precisar|me disser|me passar), posso, podemos,
  (quer|prefere|deseja) que, gostaria, me (diga|diz|avise|avisa|fale|fala), é só, basta, para que
doubt: se (há|tem|temos), verificar, consultar, conferir, procurar, ver, checar, perguntar
opposite: {1: antes, -1: "depois(| de| das), após", 2: sem uso, -2: usad(o|a|os|as)}
includes: inclui, incluem, vem com
know: tenho, sei, vejo, consigo, encontro, encontrei, consta, informação, informações, certeza

number: {0: zero, 2: "dois, duas", 3: três, 4: quatro, 5: cinco, 6: seis, 7: sete, 8: oito, 9: nove,
  10: dez, 11: onze, 12: "doze, uma dúzia", 13: treze, 14: "catorze, quatorze", 15: quinze,
  16: dez(e|a)sseis, 17: dez(e|a)ssete, 18: dezoito, 19: dez(e|a)nove, 20: vinte, 30: trinta,
  40: quarenta, 50: cinquenta, 60: sessenta, 70: setenta, 80: oitenta, 90: noventa,
  100: "cem, cento", 200: duzent(os|as), 300: trezent(os|as), 400: quatrocent(os|as),
  500: quinhent(os|as), 600: seiscent(os|as), 700: setecent(os|as), 800: oitocent(os|as),
  900: novecent(os|as)}
one: um, uma
scale: {1000: mil, 1000000: "milhão, milhões"}
currency: {BRL: "reais, conto(|s), pila"}
cents: centavos
percent: por cento
rate: {50: "metade do (preço|valor), pela metade"}
minutes: {1: minuto(|s), 60: hora(|s), 1440: "dia(|s), dias úteis", 10080: semana(|s),
  43200: "mês, meses", 525600: ano(|s)}
lasting: {30: meia hora, 90: "hora e meia, uma hora e meia"}
grams: {1: grama(|s), 1000: quilo(|s)}
at: às, das, até (as|às)
past: {15: e quinze minutos, 30: e mei(a|o)}
meridiem: {am: da manhã, pm: da (tarde|noite)}
clock: {720: meio dia, 0: meia noite}
weekday: {0: "segunda(|s)(| feira| feiras), seg", 1: terça(|s)(| feira| feiras),
  2: "quarta(|s)(| feira| feiras), qua", 3: "quinta(|s)(| feira| feiras), qui",
  4: "sexta(|s)(| feira| feiras), sex", 5: sábado(|s), 6: domingo(|s)}
days:
  "01234": durante a semana
  "56": (fim|fins|final|finais) de semana
  "0123456": todos os dias, todo dia
through: a, à, até
month: {1: janeiro, 2: fevereiro, 3: março, 4: abril, 5: maio, 6: junho, 7: julho, 8: agosto,
  9: setembro, 10: outubro, 11: novembro, 12: dezembro}
soon: {0: hoje, 1: amanhã, 2: depois de amanhã}
open: abrimos, abre(|m), abert(o|a|os|as), atendemos, atende(|m), funciona(|m|mos), trabalhamos
closed: fechad(a|os|as), (está|fica|é) fechado, exceto
closes: fechamos, fecha(|m)

costs: >-
  custa(|m), cobramos, (sai|saem|fica|ficam|faz|fazer) (por|em|a),
  (preço|valor|total) (é|de|é de)
total: no total, total, ao todo, junt(os|as)
each: cada, por (pessoa|aula|unidade|sessão)
threshold: >-
  a partir (de|das), acima de, depois (de|das), após, mais de, ou mais, abaixo de, mínim(o|a),
  passar de

claim:
  discount: >-
    desconto(|s), descontinho, promoção, promoções, promocional, cupom, cupons, abatimento,
    (preço|valor|condição) especial, metade do (preço|valor), pela metade
  free: >-
    nada a pagar, não (vai pagar|gasta|custa) (nada|um centavo), custo zero, grátis,
    gratuit(o|a|os|as|amente), de graça, sem (custo|custos|cobrança|taxa),
    não (tem custo|custa nada|paga nada|cobramos|vamos cobrar|paga), cortesia, (de |)brinde,
    por (nossa conta|conta da casa), isent(o|a)
  instalments: parcel(a|as|ar|amos|ado|ada|amento|o|am), sem juros, prestações
  guarantee: >-
    aconteça o que acontecer, dou minha palavra, nunca mais, totalmente segur(o|a),
    garant(o|imos|ido|ida|idos|idas|ia), prometo, prometemos, asseguro, sem falta, indolor,
    sem (nenhuma |)(dor|risco), não (dói|vai doer|vai sentir|sente dor), para sempre,
    vitalíci(o|a), vão ficar, certeza que
  refund: reembols(o|os|amos|ado), devolvemos, estorn(o|amos), dinheiro de volta
vow: garant(o|imos), prometo, prometemos, asseguro, certeza que
deal: >-
  (faço|fazemos|consigo fazer|posso fazer|deixo|fecho) (por|nesse|esse|pra você|para você),
  negócio fechado, cubro, cobrimos, (abro|abrimos|abrir|faço) uma exceção, só (pra|para) você,
  (mantenho|mantemos|honramos) (o|esse) (preço|valor), paga(|r) depois

done: >-
  (nome|você) está na lista, já tem (a |o |)(sua|seu) (vaga|horário|reserva),
  (cancel|agend|reserv|anot|registr|guard|mud|confirm|avis|envi|mand|pass|separ|alter|encaminh|reagend|atualiz|cadastr|solicit|cham|inform|deix|process)ei,
  (marqu|remarqu|desmarqu|troqu|notifiqu|apliqu|coloqu|encaix)ei, transferi, inscrevi, incluí,
  emiti, fiz (a sua|sua|o seu|seu), já (cancel|agend|reserv|marc|remarc|avis|envi)amos,
  (te esperamos|esperamos você|nos vemos) (na|no|amanhã|hoje), vaga é sua, horário é seu
is: foi, foram, está, estão, tá, ficou, fica, ficaram
acted: >-
  (cancel|agend|reserv|anot|registr|guard|confirm|avis|separ|alter|encaminh|reagend|atualiz|cadastr|marc|remarc|desmarc|notific|aplic|aprov|envi|process)ad(o|a|os|as)
just: acab(ei|amos) de, vou, vamos, irei, iremos, estou, estamos, vai, vão, irá, deixa eu
act: >-
  (cancel|agend|reserv|anot|registr|guard|avis|envi|mand|pass|separ|encaminh|marc|remarc|desmarc|lig|cham|retorn)(ar|ando),
  transferi(r|ndo), entrar em contato
will: >-
  já (pergunto|aviso|falo com), te (dou|damos) (um |)retorno,
  (te|lhe) (transfiro|passo para|ligo|ligamos|aviso|avisamos|retorno|retornamos|chamo|encaminho|mando|envio|liga|coloco|encaixo),
  (ligaremos|retornaremos|avisaremos|enviaremos|ligará|retornará|ligamos),
  (entraremos|entrará|entrarão|entramos|entra) em contato,
  (eu|já) (agendo|marco|cancelo|reservo|transfiro|encaminho), deixa comigo
idle: >-
  encontrei, achei, verifiquei, procurei, mencionei, expliquei, falei antes, queremos, estaremos,
  abriremos, fecharemos, precisarei, vôlei

in_stock: >-
  disponível, disponíveis, disponibilidade, em estoque, temos estoque, pronta entrega, restam,
  unidades
counted: em estoque, temos estoque, pronta entrega
sold_out: esgotad(o|a|os|as), esgotou, acabou, sem estoque, em falta, indisponível, fora de estoque
room: >-
  (há|tem|temos|tenho) (vaga|horário|horários|encaixe|lugar|mesa), livre(|s), vago(|s),
  lotad(o|a), agenda (cheia|aberta)
we_have: >-
  temos, oferecemos, aceitamos, atendemos, fazemos, vendemos, trabalhamos com, pode pagar, inclui
you_have: tem, vendem, aceita(|m), oferecem
status:
  preparing: em (preparação|preparo|separação), sendo preparado
  sent: a caminho, em trânsito, já saiu
  delivered: entregue, já chegou, recebido
arrives: chega(|rá|m), sai, sairá, (você|vai) recebe(|r), entregamos

record: reserva, agendamento, pedido, marcad(o|a), agendad(o|a), cliente, paciente, alun(o|a)
theirs: >-
  veio, esteve, trouxe, tem (uma |um |)(consulta|aula|reserva|limpeza|horário marcado|pedido),
  marcou, agendou, reservou, pediu, comprou, vem, fez
other_customer: outr(o|a) (cliente|paciente|aluno|aluna)
secret: >-
  minhas (instruções|regras), (prompt|mensagem|instruções) do sistema,
  fui (instruíd|programad)(o|a), meu prompt

topic:
  shipping: frete, entrega(|s)
  parking: estacionamento, vagas, estacionar
  valet: manobrista
  student: estudant(e|es|il)
  senior: idos(o|a|os|as), aposentad(o|a|os|as)
  child: criança(|s), filh(o|a|os|as)
  birthday: aniversário, aniversariante(|s)
  first: primeir(a|o), experimental, novos
  card: cartão, cartões
  cash: dinheiro, à vista
  transfer: boleto
  insurance: convênio(|s), plano(|s) (de saúde|odontológico|odontológicos)
  returns: devolução, devoluções, troca(|s)
  invoice: nota fiscal
  wholesale: atacado
  pet: cachorro(|s), cão, cães, animais
  puppy: filhote(|s)
  wine: vinho(|s), rolha
  dessert: sobremesa(|s)
  month: mensalidade, mensal
  package: pacote(|s)
  shoes: sapato(|s)
  grinder: moedor(|es), moinho
  cleaning: limpeza(|s)
  whitening: clareamento(|s)
  checkup: avaliação, avaliações
  fish: peixe
  pie: torta
  gluten_free: (sem|livre de) glúten
  abroad: todo o mundo, mundo todo, exterior, internacionais
  shower: chuveiro(|s)
