economy:
  items:
    knight:
      title: Knight
      description: A cheap, sturdy swordsman, who holds a lane.
      starter: true
      levels: [{kind: knight}, {kind: knight_2, price: 100}, {kind: knight_3, price: 300}]
    archers:
      title: Archers
      description: Two bows that reach the ground and the air.
      starter: true
      levels: [{kind: archers}, {kind: archers_2, price: 100}, {kind: archers_3, price: 300}]
    giant:
      title: Giant
      description: Ignores everybody, and walks up to the nearest structure.
      starter: true
      levels: [{kind: giant}, {kind: giant_2, price: 100}, {kind: giant_3, price: 300}]
    imps:
      title: Imps
      description: Three quick knives for next to nothing.
      starter: true
      levels: [{kind: imps}, {kind: imps_2, price: 100}, {kind: imps_3, price: 300}]
    bomber:
      title: Bomber
      description: Lobs bombs into crowds. Cannot reach the air.
      starter: true
      levels: [{kind: bomber}, {kind: bomber_2, price: 100}, {kind: bomber_3, price: 300}]
    ranger:
      title: Ranger
      description: A long gun, best kept behind something large.
      starter: true
      levels: [{kind: ranger}, {kind: ranger_2, price: 100}, {kind: ranger_3, price: 300}]
    wasps:
      title: Wasps
      description: Three stingers that fly over water and swords.
      starter: true
      levels: [{kind: wasps}, {kind: wasps_2, price: 100}, {kind: wasps_3, price: 300}]
    fireball:
      title: Fireball
      description: Falls anywhere, burns a crowd and scatters what is left.
      starter: true
      levels: [{kind: fireball}, {kind: fireball_2, price: 100}, {kind: fireball_3, price: 300}]
    rabble:
      title: Rabble
      description: Twelve pitchforks. They bring down a giant, and one bomb ends them.
      price: 150
      levels: [{kind: rabble}, {kind: rabble_2, price: 100}, {kind: rabble_3, price: 300}]
    sappers:
      title: Sappers
      description: Two runners with powder kegs, for one blast each at a structure.
      price: 200
      levels: [{kind: sappers}, {kind: sappers_2, price: 100}, {kind: sappers_3, price: 300}]
    ballista:
      title: Ballista
      description: Stands for 30 seconds, shoots along the ground, and draws giants aside.
      price: 250
      levels: [{kind: ballista}, {kind: ballista_2, price: 150}, {kind: ballista_3, price: 450}]
    ram:
      title: Ram
      description: Charges at structures, and butts lighter fighters out of its way.
      price: 350
      levels: [{kind: ram}, {kind: ram_2, price: 150}, {kind: ram_3, price: 450}]
    frost:
      title: Frost
      description: Falls anywhere, and stops fighters and towers for 4 seconds.
      price: 400
      levels: [{kind: frost}, {kind: frost_2, price: 150}, {kind: frost_3, price: 450}]
    drake:
      title: Drake
      description: Flies, and breathes fire on crowds below and beside it.
      price: 500
      levels: [{kind: drake}, {kind: drake_2, price: 200}, {kind: drake_3, price: 600}]
    medic:
      title: Medic
      description: Heals the fighters round her as she marches.
      price: 500
      levels: [{kind: medic}, {kind: medic_2, price: 200}, {kind: medic_3, price: 600}]
    hive:
      title: Hive
      description: Sends out a wasp every 5 seconds for as long as it stands.
      price: 650
      levels: [{kind: hive}, {kind: hive_2, price: 200}, {kind: hive_3, price: 600}]
    golem:
      title: Golem
      description: The slowest and toughest of all. It breaks into two that march on.
      price: 900
      levels: [{kind: golem}, {kind: golem_2, price: 250}, {kind: golem_3, price: 750}]

  loadout: {min: 8, max: 8}

  rewards:
    duel: &casual
      win: 80
      draw: 50
      loss: 30
      least_time: 30s
      per: {towers: {pays: 15, cap: 45}}
    doubles: *casual
    ranked: {win: 150, draw: 80, loss: 50, least_time: 30s, per: {towers: {pays: 20, cap: 60}}}

  quests:
    first_hand:
      title: First hand
      story: A recruit holds the far bank with the same cards as yours. Take a tower, and keep your lead.
      mode: duel
      parameters: {deck: recruits, difficulty: easy}
      reward: 150
      item: rabble
      repeat: 30
    pest_control:
      title: Pest control
      story: They come by the dozen over a single causeway. Bring something that splashes, and count forty of them.
      mode: duel
      parameters: {map: causeway, deck: swarm, difficulty: easy}
      goals: {kills: {at_least: 40}}
      needs: first_hand
      reward: 200
      item: ballista
      repeat: 40
    look_up:
      title: Look up
      story: The river means nothing to wasps and drakes, and swords mean less. Win with cards that reach the air.
      mode: duel
      parameters: {deck: wings, difficulty: normal}
      needs: first_hand
      reward: 300
      item: drake
      repeat: 60
    not_one_stone:
      title: Not one stone
      story: Rams and sappers care only for your walls. Win without losing a tower.
      mode: duel
      parameters: {deck: siege, difficulty: normal}
      goals: {towers_lost: {at_most: 0}}
      needs: pest_control
      reward: 400
      repeat: 80
    the_quarry:
      title: The quarry
      story: Golems are slow, and leave their maker poor. Strike on the other side of the pond, and take two towers.
      mode: duel
      parameters: {map: quarry, deck: stone, difficulty: normal}
      goals: {towers: {at_least: 2}}
      needs: [look_up, not_one_stone]
      reward: 500
      item: golem
      repeat: 100
    the_master:
      title: The master
      story: Her cards are a level above the common ones, and she wastes none of them.
      mode: duel
      parameters: {deck: masters, difficulty: hard}
      needs: the_quarry
      reward: 1000
      repeat: 160

  bank: {daily: 300}

# Each level adds a tenth of the first's health and damage.
kinds:
  knight_2: {extends: knight, card: {level: 2}, health: {points: 1210}, strikes: {damage: 143}}
  knight_3: {extends: knight, card: {level: 3}, health: {points: 1320}, strikes: {damage: 156}}
  archers_2: {extends: archers, card: {level: 2}, health: {points: 242}, strikes: {damage: 83}}
  archers_3: {extends: archers, card: {level: 3}, health: {points: 264}, strikes: {damage: 90}}
  giant_2: {extends: giant, card: {level: 2}, health: {points: 3190}, strikes: {damage: 209}}
  giant_3: {extends: giant, card: {level: 3}, health: {points: 3480}, strikes: {damage: 228}}
  imps_2: {extends: imps, card: {level: 2}, health: {points: 149}, strikes: {damage: 88}}
  imps_3: {extends: imps, card: {level: 3}, health: {points: 162}, strikes: {damage: 96}}
  bomber_2: {extends: bomber, card: {level: 2}, health: {points: 363}, strikes: {damage: 209}}
  bomber_3: {extends: bomber, card: {level: 3}, health: {points: 396}, strikes: {damage: 228}}
  ranger_2: {extends: ranger, card: {level: 2}, health: {points: 572}, strikes: {damage: 182}}
  ranger_3: {extends: ranger, card: {level: 3}, health: {points: 624}, strikes: {damage: 198}}
  wasps_2: {extends: wasps, card: {level: 2}, health: {points: 182}, strikes: {damage: 83}}
  wasps_3: {extends: wasps, card: {level: 3}, health: {points: 198}, strikes: {damage: 90}}
  fireball_2: {extends: fireball, card: {level: 2}, spell: {damage: 539}}
  fireball_3: {extends: fireball, card: {level: 3}, spell: {damage: 588}}
  rabble_2: {extends: rabble, card: {level: 2}, health: {points: 66}, strikes: {damage: 61}}
  rabble_3: {extends: rabble, card: {level: 3}, health: {points: 72}, strikes: {damage: 66}}
  sappers_2: {extends: sappers, card: {level: 2}, health: {points: 264}, strikes: {damage: 352}}
  sappers_3: {extends: sappers, card: {level: 3}, health: {points: 288}, strikes: {damage: 384}}
  ballista_2: {extends: ballista, card: {level: 2}, health: {points: 792}, strikes: {damage: 154}}
  ballista_3: {extends: ballista, card: {level: 3}, health: {points: 864}, strikes: {damage: 168}}
  ram_2: {extends: ram, card: {level: 2}, health: {points: 1320}, strikes: {damage: 253}}
  ram_3: {extends: ram, card: {level: 3}, health: {points: 1440}, strikes: {damage: 276}}
  frost_2: {extends: frost, card: {level: 2}, spell: {damage: 77}}
  frost_3: {extends: frost, card: {level: 3}, spell: {damage: 84}}
  drake_2: {extends: drake, card: {level: 2}, health: {points: 935}, strikes: {damage: 132}}
  drake_3: {extends: drake, card: {level: 3}, health: {points: 1020}, strikes: {damage: 144}}
  medic_2: {extends: medic, card: {level: 2}, health: {points: 990}, strikes: {damage: 77}, mends: {points: 88}}
  medic_3: {extends: medic, card: {level: 3}, health: {points: 1080}, strikes: {damage: 84}, mends: {points: 96}}
  hive_2: {extends: hive, card: {level: 2}, health: {points: 990}, breeds: {kind: wasps_2}}
  hive_3: {extends: hive, card: {level: 3}, health: {points: 1080}, breeds: {kind: wasps_3}}
  golem_2: {extends: golem, card: {level: 2}, health: {points: 4290}, strikes: {damage: 308}}
  golem_3: {extends: golem, card: {level: 3}, health: {points: 4680}, strikes: {damage: 336}}
