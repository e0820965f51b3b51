kinds:
  structure:
    abstract: true
    visible: remembered

  turret:
    abstract: true
    extends: structure
    look: {shape: turret}
    body: {circles: {radius: 16}, height: 20}
    health: {points: 700}
    sight: {range: 400}

  gun_turret: {extends: turret}
  cannon_turret: {extends: turret}
  laser_turret: {extends: turret}
  missile_turret: {extends: turret}

  bunker:
    extends: structure
    look: {shape: bunker}
    body: {length: 72, width: 72, height: 26}
    health: {points: 6000}
    sight: {range: 460}
    radar: {range: 900}

  radar_mast:
    extends: structure
    look: {shape: mast}
    body: {circles: {radius: 10}, height: 40}
    health: {points: 250}
    sight: {range: 520, mast: 40}
    radar: {range: 1100}

  barricade:
    extends: structure
    look: {shape: wall}
    body: {length: 14, width: 64, height: 20}
    health: {points: 1200}
