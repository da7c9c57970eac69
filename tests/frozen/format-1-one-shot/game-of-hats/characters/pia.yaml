name: Pia Lund
table: Window
hats:
  - Sombrero 4
  - 2 Tea Cosy
  - colander 1
log:
  - drawback: Naps at noon
    hat: Sombrero
  - session: The second crossing
    number: 2
