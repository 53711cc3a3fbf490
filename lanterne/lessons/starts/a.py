from ursina import *

app = Ursina(title="My game", editor_ui_enabled=False)
window.color = color.dark_gray

hero = Entity(model="quad", color=color.orange, x=-3, y=0)

app.run()
