economy:
  bank: {daily: 50}
  items:
    biscuit: {title: Biscuit, description: Doubles the reach of one bark., stack: 20, price: 10}
    wool: {title: Wool, description: From each sheep that your team pens., stack: 999, sell: 1}
    jumper: {title: Jumper, description: Knitted from five balls of wool., stack: 99, sell: 25}
