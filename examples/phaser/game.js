// Plays a campaign: keys open doors, stairs lead on, and enemies give chase. Lengths are in tiles.

const FIRST_LEVEL = new URLSearchParams(location.search).get("level") ?? "level-01";
const [PLAYER_SPEED, ENEMY_SPEED, ENEMY_SIGHT, SWORD_REACH, TILES_IN_VIEW] = [6, 2, 5, 1.8, 14];

const show = (id, words) => (document.getElementById(id).textContent = words);

class Adventure extends MazeartLevel {
  init({ name = FIRST_LEVEL, gold = 0 }) {
    Object.assign(this, { name, gold, hearts: 3, keys: new Set(), player: null });
  }

  create() {
    if (!this.textures.exists("tiles")) return show("status", "Run “mazeart build recipe.toml --out-dir .” first.");
    const { layers, obstacles, blocks, loose, player, goal, number, last } = this.build();
    this.player = player;
    this.enemies = this.add.group(loose.getChildren().filter((each) => each.getData("type") === "enemy"));
    this.physics.add.collider(player, obstacles);
    this.physics.add.collider(this.enemies, [...obstacles, blocks]);
    this.physics.add.collider(player, blocks, (_, thing) => this.touch(thing));
    this.physics.add.overlap(player, loose, (_, thing) => this.touch(thing));
    if (number === last) this.physics.add.overlap(player, goal, () => show("status", "You reached the goal!"));

    const camera = this.cameras.main.fadeIn(300).startFollow(player, true, 0.12, 0.12);
    camera.setZoom(Math.max(1, Math.round(camera.height / this.map.tileWidth / TILES_IN_VIEW)));
    this.arrows = this.input.keyboard.createCursorKeys();
    this.arrows.space.on("down", () => this.strike());
    layers.solution.setVisible(false);
    this.arrows.shift.on("down", () => layers.solution.setVisible(!layers.solution.visible));
    show("keys", "");
    show("status", `Level ${number} of ${last}. Arrows walk, Space strikes, Shift shows the way.`);
  }

  touch(thing) {
    const { type, key_id, locked, kind, level, open_tile } = thing.data.values;
    if (type === "stairs" && kind === "down" && level) return this.scene.restart({ name: level, gold: this.gold });
    if (locked && !this.keys.has(key_id)) return show("status", "Locked. Find the key of this colour.");
    if (type === "stairs" || type === "prop") return;
    if (type === "key") {
      this.keys.add(key_id);
      const src = this.textures.getBase64("sprites", thing.frame.name);
      document.getElementById("keys").append(Object.assign(new Image(), { src, alt: `Key ${key_id}` }));
    }
    if (locked) show("status", "The key fits.");
    if (type === "enemy") this.cameras.main.shake(150, 0.002);
    if (type === "enemy" && --this.hearts <= 0) return this.scene.restart({ name: this.name });
    this.gold += { treasure: 10, coin: 1, pellet: 1 }[type] ?? 0;
    if (open_tile === undefined) thing.destroy();
    else thing.stop().setFrame(open_tile).body.enable = false;
  }

  strike() {
    const reach = SWORD_REACH * this.map.tileWidth;
    const flash = this.add.circle(this.player.x, this.player.y, reach, 0xffffff, 0.4).setScale(0.3);
    this.tweens.add({ targets: flash, scale: 1, alpha: 0, duration: 180, onComplete: () => flash.destroy() });
    for (const enemy of [...this.enemies.getChildren()]) if (this.distanceTo(enemy) < reach) enemy.destroy();
  }

  distanceTo = (thing) => Phaser.Math.Distance.BetweenPoints(this.player, thing);

  update() {
    if (!this.player) return;
    const [{ left, right, up, down }, size, player] = [this.arrows, this.map.tileWidth, this.player];
    const [across, along] = [right.isDown - left.isDown, down.isDown - up.isDown];
    // Drifting to the middle of the lane keeps the player from catching on corners.
    const drift = (position) => (across || along ? 1 - (2 * (position % size)) / size : 0);
    player.body.velocity.set(across || drift(player.x), along || drift(player.y)).setLength(PLAYER_SPEED * size);
    // A tunnel leads off one edge and in at the other.
    this.physics.world.setBounds(0, 0, this.map.widthInPixels, this.map.heightInPixels).wrap(player);
    if (across) player.setFlipX(across < 0);
    for (const enemy of this.enemies.getChildren()) {
      this.physics.moveToObject(enemy, player, this.distanceTo(enemy) < ENEMY_SIGHT * size ? ENEMY_SPEED * size : 0);
    }
    show("score", `${"♥".repeat(Math.max(0, this.hearts)).padEnd(3, "♡")}  ${this.gold} gold`);
  }
}

const game = new Phaser.Game({
  parent: "game",
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_HORIZONTALLY, width: 960, height: 640 },
  backgroundColor: "#14121c",
  pixelArt: true,
  physics: { default: "arcade" },
  scene: Adventure,
});
