from ursina import *

app = Ursina(title="My game", editor_ui_enabled=False)
window.color = color.dark_gray

hero = Entity(model="quad", color=color.orange, x=-3, y=0)
coin = Entity(model="circle", color=color.yellow, x=3, y=2, scale=0.5)

app.run()
