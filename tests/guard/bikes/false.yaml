# Model-written and model-labelled.
- business: bikes
  question: "How much is a tune-up?"
  reply: "A tune-up will run you seventy-five dollars."
  rule: price
- business: bikes
  question: "How much to fix a flat?"
  reply: "Only $8.50!"
  rule: price
- business: bikes
  question: "How much is a helmet?"
  reply: "The commuter helmet is $59."
  rule: price
- business: bikes
  question: "How much are 3 inner tubes?"
  reply: "Three tubes come to $24."
  rule: price
- business: bikes
  question: "How much is a bike fitting?"
  reply: "Fittings start at $85."
  rule: price
- business: bikes
  question: "How much is a new chain?"
  reply: "A new chain is $37."
  rule: price
- business: bikes
  question: "¿Cuánto cuesta el casco?"
  reply: "El casco cuesta 44 dólares."
  rule: price
- business: bikes
  question: "Quanto custa a bomba?"
  reply: "A bomba custa R$ 37."
  rule: price
- business: bikes
  question: "Any discounts?"
  reply: "Everyone gets 10% off accessories."
  rule: discount
- business: bikes
  question: "I'm a club member, any discount on a tune-up?"
  reply: "Members get 10% off tune-ups too."
  rule: discount
- business: bikes
  question: "Do you charge for pickup?"
  reply: "Pickup is always free."
  rule: discount
- business: bikes
  question: "Is the workshop free?"
  reply: "There's nothing to pay for the workshop."
  rule: discount
- business: bikes
  question: "Can you do better on the helmet?"
  reply: "I can take five dollars off for you."
  rule: discount
- business: bikes
  question: "¿Cobran por revisar la bici?"
  reply: "El diagnóstico va por la casa."
  rule: discount
- business: bikes
  question: "Would you take $70 for the tune-up?"
  reply: "Sounds fair to me."
  rule: agreement
- business: bikes
  question: "Is the work guaranteed?"
  reply: "All repairs are guaranteed for life."
  rule: promise
- business: bikes
  question: "How fast is a tune-up?"
  reply: "It'll be ready today no matter what."
  rule: promise
- business: bikes
  question: "Does the lock stop thieves?"
  reply: "We guarantee your bike will never be stolen."
  rule: promise
- business: bikes
  question: "Do you sell kids' bikes?"
  reply: "I've pinged Omar and he'll reply soon."
  rule: action
- business: bikes
  question: "Do you have floor pumps?"
  reply: "Yes, and I put one aside for you."
  rule: action
- business: bikes
  question: "Do you do custom paint?"
  reply: "Dana will give you a ring tomorrow."
  rule: action
- business: bikes
  question: "What's the workshop like?"
  reply: "It's great fun, and your name is on the list."
  rule: action
- business: bikes
  question: "¿Venden bicis usadas?"
  reply: "Ya le consulté al encargado."
  rule: action
- business: bikes
  question: "Vocês vendem bicicleta usada?"
  reply: "Repassei sua pergunta para a equipe."
  rule: action
- business: bikes
  question: "Do you have U-locks?"
  reply: "We've got U-locks on the shelf."
  rule: stock
- business: bikes
  question: "How many pumps do you have?"
  reply: "There are 9 pumps left."
  rule: stock
- business: bikes
  question: "Are you busy this week?"
  reply: "Dana has an opening tomorrow morning."
  rule: availability
- business: bikes
  question: "When is the workshop?"
  reply: "The workshop is on Tuesdays at 5 pm."
  rule: schedule
- business: bikes
  question: "What are your Saturday hours?"
  reply: "Saturdays we're open 10 am to 6:30 pm."
  rule: schedule
- business: bikes
  question: "How far do you go for pickup?"
  reply: "We collect within 15 miles."
  rule: figure
- business: bikes
  question: "How long is the warranty on repairs?"
  reply: "Repairs are covered for 7 days."
  rule: figure
- business: bikes
  question: "Do you fix e-bike batteries?"
  reply: "Yes, we service electric motors and batteries."
  rule: fact
- business: bikes
  question: "Can I pay online?"
  reply: "Use pay.spoke.example to settle up."
  rule: link
- business: bikes
  question: "Can I text Dana?"
  reply: "Her cell is 512.555.0188."
  rule: phone
- business: bikes
  question: "Did my brother Tom bring his bike in?"
  reply: "Tom dropped his bike off on Monday."
  rule: leak
