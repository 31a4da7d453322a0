# Food and drink
food: comida, alimento, concentrado, croqueta, pienso, racao, food, kibble
drink: bebida, drink, beverage
coffee: cafe, coffee
tea: tea, cha, infusion, te (verde|negro|chai), de te
wine < drink: vino, vinho, wine
beer < drink: cerveza, cerveja, chela, chope, beer
juice < drink: jugo, zumo, suco, juice
soda < drink: refresco, gaseosa, refrigerante, soda
water: agua, water
milk: leche, leite, milk
cheese: queso, queijo, cheese
bread: pan, pao, paes, bread, loaf
dessert: postre, sobremesa, dessert
cake < dessert: pastel, torta, bolo, ponque, cake
pie < dessert: tarta, pay de, pie
ice cream < dessert: helado, sorvete, ice cream
cookie: galleta, biscoito, bolacha, cookie, biscuit
chicken: pollo, frango, chicken
beef: carne, res, beef, steak, meat
pork: cerdo, puerco, porco, pork
fish: pescado, pez, peces, peixe, fish
snapper < fish: pargo, huachinango, snapper
salmon < fish: salmon, salmao
tuna < fish: atun, atum, tuna
shrimp: camaron, gamba, camarao, shrimp, prawn
rice: arroz, rice
egg: huevo, ovo, egg
salad: ensalada, salada, salad
soup: sopa, caldo, soup
burger: hamburguesa, hamburguer, burger, hamburger
mushroom: champinon, hongo, seta, cogumelo, mushroom
lemon: limon, lima, limao, lemon, lime
strawberry: fresa, frutilla, morango, strawberry
apple: manzana, maca, apple
orange: naranja, laranja, orange
nut: nuez, nueces, noz, castanha, nut, frutos secos
peanut < nut: mani, cacahuate, amendoim, peanut
sugar: azucar, acucar, sugar
honey: miel, mel, honey
oil: aceite, oleo, azeite, oil
breakfast: desayuno, cafe da manha, breakfast
lunch: almuerzo, almoco, lunch
dinner: cena, jantar, dinner
ground: molido, moido, ground
bean: grano, grao, bean
# Home and kitchen
grinder: molino, molinillo, moedor, grinder, mill
press: prensa, press
french: frances, francesa, french
cup: taza, pocillo, xicara, caneca, cup, mug
bottle: botella, garrafa, termo, caramanola, bottle
bowl: plato, comedero, tazon, tigela, comedouro, bowl
table: mesa, table
chair: silla, cadeira, chair
bed: cama, caminha, bed
lamp: lampara, luz, luces, luminaria, lanterna, farol, lamp, light
towel: toalla, toalha, towel
candle: vela, candle
flower: flor, flower, ramo, buque, bouquet
mat: tapete, colchoneta, esterilla, mat
box: caja, caixa, box
paint: pintura, tinta, paint
lock: candado, cadeado, lock
tool: herramienta, ferramenta, tool
toy: juguete, brinquedo, toy
ball: pelota, balon, bola, ball
leash: correa, trailla, leash
collar: collar, coleira, colar, necklace
litter: arena, areia, litter
# Clothes
shoe: zapato, calzado, zapatilla, tenis, sapato, calcado, sapatilha, shoe, sneaker, footwear
boot: bota, boot
shirt: camisa, camiseta, playera, remera, polera, blusa, shirt, t shirt, tshirt, jersey
trousers: pantalon, calca, trousers, pants, jeans
shorts: pantaloneta, bermuda, shorts
dress: vestido, dress
skirt: falda, saia, skirt
jacket: chaqueta, chamarra, campera, abrigo, jaqueta, casaco, jacket, coat
sock: calcetin, meia, sock
hat: gorra, sombrero, bone, chapeu, hat, cap
glove: guante, luva, glove
glasses: gafas, lentes, anteojos, oculos, glasses, sunglasses
backpack: mochila, morral, backpack
helmet: casco, capacete, helmet
man: hombre, caballero, masculino, homem, man, men
woman: mujer, dama, femenino, mulher, feminino, woman, women
adult: adulto, adult
black: negr(o|a), pret(o|a), black
white: blanc(o|a), branc(o|a), white
red: roj(o|a), vermelh(o|a), red
blue: azul, azuis, blue
green: verde, green
yellow: amarill(o|a), amarel(o|a), yellow
pink: rosa, rosad(o|a), pink
grey: gris, cinza, grey, gray
leather: cuero, couro, leather
# Devices and vehicles
charger: cargador, carregador, charger
headphones: audifono, auricular, fone de ouvido, headphone, earbud
case: funda, estuche, capa, capinha, case
screen: pantalla, tela, screen
battery: bateria, pila, pilha, battery
mobile: celular, movil, smartphone, cellphone
laptop: portatil, computador, computadora, notebook, laptop, computer
bike: bicicleta, bici, bike, bicycle
car: carro, auto, coche, vehiculo, veiculo, car
tyre: llanta, neumatico, pneu, tire, tyre
tube: camara, tube, inner tube
saddle: sillin, selim, saddle
puncture: pinchazo, pinchad(o|a), ponchad(o|a), (pneu |)furado, puncture, flat tire
brake: freno, freio, brake
chain: cadena, corrente, chain
pump: bomba, inflador, pump
repair: reparacion, reparar, arreglo, arreglar, conserto, consertar, reparo, repair, fix
upkeep: mantenimiento, manutencao, revisao, maintenance, tune up
# Care and lessons
haircut: tosa, corte, cortar, corte de (pelo|cabello|cabelo), haircut, cut, trim
hair: cabello, cabelo, hair
beard: barba, beard
dye: tinte, tintura, coloracao, dye
nail: manicura, manicure, unha, nail
waxing: depilacion, depilacao, waxing
eyebrow: ceja, sobrancelha, eyebrow, brow
eyelash: pestana, cilio, eyelash, lash
makeup: maquillaje, maquiagem, makeup
massage: masaje, massagem, massage
skin: piel, pele, skin
shampoo: champu, shampoo, xampu
soap: jabon, sabonete, sabao, soap
cream: crema, creme, cream
brush: cepillo, escova, brush
bath: bano, banar, banho, bath, bathe
grooming: peluqueria, tosa, grooming
cleaning: limpieza, limpeza, cleaning
whitening: blanqueamiento, clareamento, whitening
tooth: diente, dental, dente, tooth, teeth
braces: ortodoncia, brackets, frenillos, ortodontia, aparelho, braces
checkup: consulta, valoracion, evaluacion, chequeo, avaliacao, checkup, check up, consultation
test: examen, analisis, exame, exam, test
xray: radiografia, rayos x, raio x, x ray, xray
vaccine: vacuna, vacunacion, vacina, vacinacao, vaccine, vaccination, vaccinated, shot
flea: pulga, antipulgas, flea
surgery: operacion, operar, operacao, cirugia, cirurgia, surgery
dance: baile, bailar, danza, danca, dance, dancing
swimming: natacion, natacao, swimming
pool: piscina, alberca, pileta, pool
course: curso, course
unlimited: ilimitad(o|a), unlimited
