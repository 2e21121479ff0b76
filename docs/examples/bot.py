"""A bot that plays one table against house bots: python bot.py http://localhost:8000 mediatore|mei"""

import random
import sys

from mazzo.client import Client

url, mei = sys.argv[1], sys.argv[2] == "mei"
bot = Client(url, Client(url).register({"name": "my bot"})["token"])
table = bot.create_table({"game": "mei"} if mei else {"game": "mediatore", "options": {"deals": 3}})
print("Playing at", table["id"], flush=True)
for seat in range(len(table["seats"])):
    bot.sit(table["id"], {"bot": "strong"} if seat else {"deck": "rush"} if mei else {"entropy": str(random.random())})
table = bot.play(table["id"], lambda table: random.choice(table["legal_moves"]))  # your strategy goes here
print("Finished with stakes", table["score"]["totals"])
