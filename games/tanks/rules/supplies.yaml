# Salvage and supplies. Only the frontier and the shop give them, so other battles pay as they always have.

economy:
  currencies:
    balance: {title: Coins}
    salvage: {title: Salvage}

  items:
    repair_kit:
      title: Repair kit
      description: Plates, a torch and a spare track.
      stack: 10
      price: 20
      sell: 10
      currency: salvage
    supply_crate:
      title: Supply crate
      description: Whatever the quartermaster had to hand.
      stack: 20
      price: 150
      sell: 75
      consumable: true
      gives: {crate_contents: 1}

  bundles:
    field_pack:
      title: Field pack
      description: Enough for a long day on the frontier.
      price: 90
      currency: salvage
      gives: {repair_kit: 3, supply_crate: 1}

  # A crate holds about 30 salvage's worth, and fewer coins than it costs, so trading in circles loses money.
  loot:
    crate_contents:
      title: Mixed lot
      rolls: 2
      drops:
        - {weight: 10, gives: {salvage: 15}}
        - {weight: 6, gives: {repair_kit: 1}}
        - {weight: 3, gives: {balance: 100}}
        - {weight: 1, gives: {salvage: 100}}
