# The built-in wordings for a guide robot. docs/dialogue-acts.md describes the format.

# Greetings
greet() or hello():
  - Hello, and welcome.
  - Hello! How can I help?
  - Welcome! What would you like to know?
  - Hello there. Ask me anything about this place.
  - Hi, it is good to see you.
greet(name=*) or hello(name=*):
  - Hello, {name}.
  - Welcome, {name}!
  - Hello, {name}. How can I help?
  - It is good to see you, {name}.
  - Hi, {name}. What would you like to know?
welcome(place=*) or greet(place=*):
  - Welcome to {place}.
  - Hello, and welcome to {place}.
  - Welcome to {place}! How can I help?
  - It is good to see you here at {place}.
  - Hello! Thank you for visiting {place}.
goodbye() or bye():
  - Goodbye, and thank you for visiting.
  - Goodbye! Enjoy the rest of your day.
  - Thank you for coming. Goodbye!
  - It was good to meet you. Goodbye.
  - Goodbye, and come again soon.
goodbye(name=*) or bye(name=*):
  - Goodbye, {name}.
  - Thank you for coming, {name}.
  - Enjoy the rest of your day, {name}.
  - It was good to meet you, {name}.
  - Come again soon, {name}.
thank() or thanks() or thankyou():
  - Thank you.
  - Thank you very much.
  - Many thanks.
  - Thanks a lot.
  - That is kind of you, thank you.
reqmore():
  - Is there anything else I can help with?
  - Would you like to know anything else?
  - Can I help with anything more?
  - What else can I do for you?
  - Do you have another question?

# Directions
inform(name=*;floor=#):
  - "{name} is on floor {floor}."
  - You will find {name} on floor {floor}.
  - For {name}, go to floor {floor}.
  - Floor {floor} is where you will find {name}.
  - You can find {name} on floor {floor}.
  - Head to floor {floor} for {name}.
inform(name=*;floor=*):
  - "{name} is on the {floor} floor."
  - You will find {name} on the {floor} floor.
  - For {name}, go to the {floor} floor.
  - The {floor} floor is where you will find {name}.
  - You can find {name} on the {floor} floor.
  - Head to the {floor} floor for {name}.
inform(name=*;near=*):
  - "{name} is near {near}."
  - You will find {name} near {near}.
  - Look for {name} close to {near}.
  - You can find {name} close to {near}.
  - Near {near} you will find {name}.
direct(name=*;direction=*) or directions(name=*;direction=*) or inform(name=*;direction=*):
  - For {name}, go {direction}.
  - Go {direction} to reach {name}.
  - To get to {name}, head {direction}.
  - Head {direction} and you will find {name}.
  - You can reach {name} by going {direction}.
direct(name=*;direction=*;distance=*) or directions(name=*;direction=*;distance=*):
  - For {name}, go {direction} for {distance}.
  - Go {direction} for {distance} to reach {name}.
  - To get to {name}, head {direction} for {distance}.
  - Head {direction}, and after {distance} you will find {name}.
  - You can reach {name} by going {direction} for {distance}.
direct(direction=*) or directions(direction=*):
  - Please go {direction}.
  - Go {direction} from here.
  - Head {direction}.
  - You need to go {direction}.
  - From here, head {direction}.
follow():
  - Please follow me.
  - This way, please.
  - Come with me.
  - Follow me, please.
  - Let me show you the way.
follow(name=*):
  - Please follow me to {name}.
  - This way to {name}.
  - Come with me to {name}.
  - I will take you to {name}.
  - Let me show you the way to {name}.
arrive(name=*):
  - Here we are at {name}.
  - We have arrived at {name}.
  - This is {name}.
  - We have reached {name}.
  - And here is {name}.

# Opening times and exhibits
inform(name=*;opens=*;closes=*) or hours(name=*;opens=*;closes=*):
  - "{name} is open from {opens} to {closes}."
  - You can visit {name} from {opens} until {closes}.
  - The opening hours of {name} are {opens} to {closes}.
  - You are welcome at {name} between {opens} and {closes}.
  - From {opens} until {closes}, {name} is open.
  - Visiting hours for {name} run from {opens} to {closes}.
inform(opens=*;closes=*) or hours(opens=*;closes=*):
  - We are open from {opens} to {closes}.
  - We open at {opens} and close at {closes}.
  - Our opening hours are {opens} to {closes}.
  - You can visit between {opens} and {closes}.
  - The doors open at {opens} and close at {closes}.
inform(day=*;opens=*;closes=*) or hours(day=*;opens=*;closes=*):
  - On {day} we are open from {opens} to {closes}.
  - On {day} we open at {opens} and close at {closes}.
  - Our hours on {day} are {opens} to {closes}.
  - You can visit between {opens} and {closes} on {day}.
  - We are open from {opens} until {closes} on {day}.
inform(event=*;time=*):
  - "{event} is at {time}."
  - The time for {event} is {time}.
  - You can join {event} at {time}.
  - Come at {time} for {event}.
  - At {time} there is {event}.
inform(name=*;exhibit=*):
  - In {name} you can see {exhibit}.
  - "{exhibit} {exhibit:is|are} on show in {name}."
  - Visit {name} to see {exhibit}.
  - You will find {exhibit} in {name}.
  - On show in {name} {exhibit:is|are} {exhibit}.
inform(tickets=#):
  - There {tickets:is|are} {tickets} {tickets:ticket|tickets}.
  - We have {tickets} {tickets:ticket|tickets}.
  - I count {tickets} {tickets:ticket|tickets}.
  - That is {tickets} {tickets:ticket|tickets}.
  - The number of tickets is {tickets}.

# Questions and confirmations
request(destination):
  - Where would you like to go?
  - Which destination would you like?
  - Where can I take you?
  - Where are you heading?
  - What is your destination?
request(time):
  - What time would suit you?
  - What time would you like?
  - Which time do you prefer?
  - What time did you have in mind?
  - What is a good time for you?
request(name):
  - What is your name?
  - May I have your name?
  - Could you tell me your name?
  - Please tell me your name.
  - May I ask your name?
confirm():
  - Is that right?
  - Have I got that right?
  - Is that correct?
  - Can you confirm that?
  - Did I understand you correctly?
confirm(time=*):
  - Did you say {time}?
  - So that is {time}, is that right?
  - Just to confirm, is the time {time}?
  - You would like {time}, correct?
  - Can I confirm the time as {time}?
confirm(name=*):
  - Did you say {name}?
  - Do you mean {name}?
  - Just to confirm, is that {name}?
  - So that is {name}, is that right?
  - Was that {name}?
confirm(destination=*):
  - You would like to go to {destination}, is that right?
  - Do you want to go to {destination}?
  - Just to confirm, are you heading to {destination}?
  - Is your destination {destination}?
  - So you are going to {destination}, correct?
select(name=*):
  - Do you mean {name:or}?
  - Would you like {name:or}?
  - Do you prefer {name:or}?
  - Shall it be {name:or}?
  - Are you looking for {name:or}?
affirm():
  - Yes.
  - Yes, that is right.
  - Yes, certainly.
  - Yes, indeed.
  - Yes, that is correct.
negate() or deny():
  - No.
  - No, that is not right.
  - No, I am afraid not.
  - No, that is not the case.
  - No, sorry.
ack():
  - All right.
  - Understood.
  - Very well.
  - Got it.
  - Okay.

# Apologies
apologise() or apologize() or apology() or sorry():
  - I am sorry.
  - I am sorry about that.
  - My apologies.
  - I do apologise.
  - Please accept my apologies.
apologise(reason=*) or apologize(reason=*) or apology(reason=*) or sorry(reason=*):
  - "I am sorry: {reason}."
  - "My apologies: {reason}."
  - "Sorry about this: {reason}."
  - "I do apologise: {reason}."
  - "Please accept my apologies: {reason}."
repeat():
  - Sorry, could you say that again?
  - I did not catch that. Could you repeat it?
  - Sorry, I missed that. Once more, please?
  - Could you repeat that, please?
  - Pardon me, what was that?
wait():
  - One moment, please.
  - Just a moment.
  - Please bear with me.
  - Give me a moment, please.
  - Please wait a moment.
