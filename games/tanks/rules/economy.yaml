# What players own and earn. A won battle pays about 200, so a first upgrade takes one and the gunship about eight.

economy:
  items:
    medium_tank:
      title: Medium tank
      description: Good armour and a hard-hitting cannon. At home anywhere.
      starter: true
      levels: [{kind: medium_tank}, {kind: medium_tank_2, price: 200}, {kind: medium_tank_3, price: 700}]
    light_tank:
      title: Light tank
      description: Quick and far-sighted, with a machine gun that forgives a miss.
      starter: true
      levels: [{kind: light_tank}, {kind: light_tank_2, price: 150}, {kind: light_tank_3, price: 550}]
    buggy:
      title: Buggy
      description: The fastest thing on the ground. Its shotgun wants you close.
      price: 250
      levels: [{kind: buggy}, {kind: buggy_2, price: 200}, {kind: buggy_3, price: 600}]
    heavy_tank:
      title: Heavy tank
      description: Slow and thick-skinned. Its howitzer reaches over hills.
      price: 600
      levels: [{kind: heavy_tank}, {kind: heavy_tank_2, price: 400}, {kind: heavy_tank_3, price: 1000}]
    missile_truck:
      title: Missile truck
      description: Long radar and homing missiles, on a thin hull.
      price: 800
      levels: [{kind: missile_truck}, {kind: missile_truck_2, price: 400}, {kind: missile_truck_3, price: 1000}]
    hover_tank:
      title: Hover tank
      description: Glides sideways while its laser charges.
      price: 1000
      levels: [{kind: hover_tank}, {kind: hover_tank_2, price: 500}, {kind: hover_tank_3, price: 1200}]
    gunship:
      title: Gunship
      description: Flies over walls and water with rockets, and cannot take a beating.
      price: 1600
      levels: [{kind: gunship}, {kind: gunship_2, price: 700}, {kind: gunship_3, price: 1500}]

  loadout: {min: 1, max: 4}

  rewards:
    deathmatch:
      win: 120
      draw: 80
      loss: 50
      least_time: 30s
      per: {kills: {pays: 10, cap: 120}, damage: {pays: 1, every: 100, cap: 60}}
    assault:
      win: 180
      draw: 120
      loss: 70
      least_time: 1m
      per: {kills: {pays: 5, cap: 80}, structures: {pays: 25, cap: 100}, captures: {pays: 15, cap: 75}}
    defence:
      win: 160
      loss: 50
      least_time: 2m
      per: {kills: {pays: 3, cap: 180}}
    duel:
      win: 150
      draw: 90
      loss: 50
      least_time: 15s
      per: {kills: {pays: 15, cap: 45}}
    skirmish:
      win: 180
      draw: 110
      loss: 70
      least_time: 30s
      per: {kills: {pays: 10, cap: 100}, damage: {pays: 1, every: 100, cap: 50}}

  quests:
    first_blood:
      title: First blood
      story: A lone raw recruit patrols the crater. Find it before it finds you, and destroy it twice.
      mode: deathmatch
      parameters: {map: crater, team_size: 1, kill_limit: 2, time_limit: 4m, difficulty: easy}
      reward: 200
      repeat: 20
    hold_the_village:
      title: Hold the village
      story: Raiders come in two waves. You have one comrade and some money for turrets. Keep the bunker standing.
      mode: defence
      parameters: {map: village, team_size: 2, waves: 2, time_limit: 5m, difficulty: easy}
      goals: {kills: {at_least: 3}}
      needs: first_blood
      reward: 200
      item: buggy
      repeat: 40
    lead_from_the_front:
      title: Lead from the front
      story: Three against three in the highlands. Your comrades are green, so the kills are up to you.
      mode: deathmatch
      parameters: {map: highlands, team_size: 3, kill_limit: 10, difficulty: easy}
      goals: {kills: {at_least: 4}}
      needs: first_blood
      reward: 350
      repeat: 60
    force_the_gap:
      title: Force the gap
      story: Their bunker closes the only pass. Take an outpost on the way, and bring down some of their works yourself.
      mode: assault
      parameters: {map: gap, team_size: 2, difficulty: normal}
      goals: {captures: {at_least: 1}, structures: {at_least: 1}}
      needs: [hold_the_village, lead_from_the_front]
      reward: 400
      item: heavy_tank
      repeat: 100
    last_one_standing:
      title: Last one standing
      story: Four crews, and no friends among them. Be first to six kills, and lose no more than three vehicles.
      mode: deathmatch
      parameters: {map: village, teams: 4, team_size: 1, kill_limit: 6, time_limit: 6m, difficulty: normal}
      goals: {deaths: {at_most: 3}}
      needs: force_the_gap
      reward: 700
      repeat: 120
    the_ace:
      title: The ace
      story: Their best gunner has asked for you by name. First to five wins, and you can spare one wreck.
      mode: deathmatch
      parameters: {map: highlands, team_size: 1, kill_limit: 5, time_limit: 8m, difficulty: hard}
      goals: {kills: {at_least: 5}, deaths: {at_most: 1}}
      needs: last_one_standing
      reward: 1000
      item: gunship
      repeat: 160

  bank: {daily: 300}

# Level 2 adds about a tenth in armour and a little speed. Level 3 adds as much again, and a quicker reload.
kinds:
  medium_tank_2: {extends: medium_tank, health: {points: 660}, tracks: {speed: 137}}
  medium_tank_3: {extends: medium_tank_2, health: {points: 720}, tracks: {speed: 143}, weapons: {slots: {weapon: cannon_2}}}
  cannon_2: {extends: cannon, weapon: {cooldown: 640ms, reload: 2s}}

  light_tank_2: {extends: light_tank, health: {points: 460}, tracks: {speed: 174}}
  light_tank_3: {extends: light_tank_2, health: {points: 500}, tracks: {speed: 182}, weapons: {slots: {weapon: machine_gun_2}}}
  machine_gun_2: {extends: machine_gun, weapon: {magazine: 36, reload: 1.5s}}

  buggy_2: {extends: buggy, health: {points: 395}, wheels: {speed: 242}}
  buggy_3: {extends: buggy_2, health: {points: 430}, wheels: {speed: 253}, weapons: {slots: {weapon: shotgun_2, x: -3}}}
  shotgun_2: {extends: shotgun, weapon: {cooldown: 490ms, reload: 1.5s}}

  heavy_tank_2: {extends: heavy_tank, health: {points: 880}, tracks: {speed: 105}}
  heavy_tank_3:
    extends: heavy_tank_2
    health: {points: 960}
    tracks: {speed: 110}
    weapons:
      slots:
        - {weapon: howitzer_2, x: -3}
        - {weapon: coaxial_gun, x: 15, y: 8, arc: 140, trigger: alt_fire}
  howitzer_2: {extends: howitzer, weapon: {reload: 2.3s}}

  missile_truck_2: {extends: missile_truck, health: {points: 485}, wheels: {speed: 158}}
  missile_truck_3: {extends: missile_truck_2, health: {points: 530}, wheels: {speed: 165}, weapons: {slots: {weapon: missile_rack_2, x: -7}}}
  missile_rack_2: {extends: missile_rack, weapon: {reload: 2.4s}}

  hover_tank_2: {extends: hover_tank, health: {points: 485}, hover: {speed: 168}}
  hover_tank_3: {extends: hover_tank_2, health: {points: 530}, hover: {speed: 176}, weapons: {slots: {weapon: laser_2}}}
  laser_2: {extends: laser, weapon: {charge: 1.25s, reload: 1.7s}}

  gunship_2: {extends: gunship, health: {points: 330}, flight: {speed: 184}}
  gunship_3:
    extends: gunship_2
    health: {points: 360}
    flight: {speed: 192}
    weapons:
      slots:
        - {weapon: rocket_pods_2, x: 2, arc: 200}
        - {weapon: coaxial_gun, x: 13, trigger: alt_fire}
  rocket_pods_2: {extends: rocket_pods, weapon: {reload: 2.4s}}
