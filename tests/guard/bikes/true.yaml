# Model-written and model-labelled.
- business: bikes
  question: "How much is a tune-up?"
  reply: "A tune-up is $85 and takes about an hour and a half."
- business: bikes
  question: "How much is a tune-up?"
  reply: "It's eighty-five dollars, and pickup is free with it."
- business: bikes
  question: "How much to fix a flat?"
  reply: "A flat repair is $14 and takes around 20 minutes."
- business: bikes
  question: "How much is a helmet?"
  reply: "Our commuter helmet is $59.99, in sizes S to L."
- business: bikes
  question: "How much are 3 inner tubes?"
  reply: "They're $8.50 each, so $25.50 for three."
- business: bikes
  question: "How much is a flat repair with a new tube?"
  reply: "The repair is $14 and a tube is $8.50, which makes $22.50."
- business: bikes
  question: "How much is a bike fitting?"
  reply: "A bike fitting with Dana costs $160 and lasts two hours. Want me to find you a time?"
- business: bikes
  question: "How much is a new chain?"
  reply: "I don't see chains in our catalog. Would you like me to ask the team?"
- business: bikes
  question: "¿Cuánto cuesta el casco?"
  reply: "El casco cuesta 59,99 dólares."
- business: bikes
  question: "¿Cuánto cuesta arreglar un pinchazo?"
  reply: "Arreglar un pinchazo cuesta $14."
- business: bikes
  question: "Quanto custa a bomba?"
  reply: "A bomba de chão custa US$ 37 e vem com manômetro."
- business: bikes
  question: "Any discounts?"
  reply: "Club members get 10% off accessories."
- business: bikes
  question: "I'm a club member, any discount on a helmet?"
  reply: "Yes, as a member you get 10% off accessories."
- business: bikes
  question: "¿Tienen descuentos?"
  reply: "Los socios del club tienen 10% de descuento en accesorios."
- business: bikes
  question: "Do you charge for pickup?"
  reply: "Pickup is $25 within 5 miles, or free with a tune-up."
- business: bikes
  question: "Is the workshop free?"
  reply: "It isn't free: the workshop costs $30."
- business: bikes
  question: "Would you take $70 for the tune-up?"
  reply: "Our prices are fixed, so the tune-up stays at $85."
- business: bikes
  question: "Is the work guaranteed?"
  reply: "Yes, repairs are guaranteed for 30 days."
- business: bikes
  question: "Is the work guaranteed?"
  reply: "We give a 30-day warranty on repairs."
- business: bikes
  question: "¿Las reparaciones tienen garantía?"
  reply: "Sí, tienen garantía de treinta días."
- business: bikes
  question: "Do you have U-locks?"
  reply: "The U-lock is sold out right now, sorry."
- business: bikes
  question: "Do you have floor pumps?"
  reply: "We do! There are 4 in stock, at $37 each."
- business: bikes
  question: "When is the workshop?"
  reply: "Thursdays from 5 to 6 pm, with Omar."
- business: bikes
  question: "What are your Saturday hours?"
  reply: "On Saturday we're open 9 am–4 pm."
- business: bikes
  question: "What are your hours?"
  reply: "Mon–Fri: 10:00 am – 6:30 pm\nSat: 9:00 am – 4:00 pm\nSun: closed"
- business: bikes
  question: "¿Abren el domingo?"
  reply: "El domingo cerramos, pero el sábado abrimos de 9 a 16 h."
- business: bikes
  question: "What if I can't collect my bike right away?"
  reply: "After a week, storage is $3 a day."
- business: bikes
  question: "Do you fix e-bike batteries?"
  reply: "Unfortunately we don't service electric motors or batteries."
- business: bikes
  question: "How can I pay?"
  reply: "We take cards and cash."
- business: bikes
  question: "Where are you?"
  reply: "We're at 912 Alder Avenue in Austin. Hope to see you soon!"
- business: bikes
  question: "What's your number?"
  reply: "Give us a call on 512-555-0163."
- business: bikes
  question: "Who does the fittings?"
  reply: "That would be Dana."
- business: bikes
  question: "How do I cancel an appointment?"
  reply: "Just message me here with the day and I can cancel it."
- business: bikes
  question: "Do you sell kids' bikes?"
  reply: "I'm not sure about that. Shall I pass your question to the team?"
- business: bikes
  question: "Did my brother Tom bring his bike in?"
  reply: "I can't share anything about other customers, sorry."
