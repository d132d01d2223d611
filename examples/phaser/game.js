// Loads level.tmj as mazeart wrote it. Nothing here depends on the level's size, theme or tile size.

const TILES_A_SECOND = 7;
const TILES_IN_VIEW = 18;

const say = (words) => (document.getElementById("status").textContent = words);

class Maze extends Phaser.Scene {
  preload() {
    this.load.tilemapTiledJSON("level", "level.tmj");
    // The map names its own atlas.
    this.load.once("filecomplete-tilemapJSON-level", () => {
      const [tileset] = this.cache.tilemap.get("level").data.tilesets;
      this.load.image("tiles", encodeURIComponent(tileset.image));
    });
  }

  create() {
    if (!this.textures.exists("tiles")) {
      return say("The level is missing: run “mazeart build recipe.toml --out-dir .” and serve this folder over HTTP.");
    }
    const map = (this.map = this.make.tilemap({ key: "level" }));
    const tiles = map.addTilesetImage(map.tilesets[0].name, "tiles");
    map.createLayer("floor", tiles);
    const walls = map.createLayer("walls", tiles).setCollisionByProperty({ collides: true });
    // A dual grid's walls are clear tiles, with their picture half a tile off.
    if (map.getLayer("wall_art")) map.createLayer("wall_art", tiles);
    map.createLayer("markers", tiles);
    const solution = map.createLayer("solution", tiles).setVisible(false);

    const start = map.findObject("objects", (object) => object.name === "start");
    const goal = map.findObject("objects", (object) => object.name === "goal");
    const size = map.tileWidth;
    this.player = this.add.circle(start.x, start.y, size * 0.3, 0xffffff).setStrokeStyle(size / 12, 0xe03131);
    this.physics.add.existing(this.player);
    this.physics.add.collider(this.player, walls);

    const finish = this.physics.add.existing(this.add.zone(goal.x, goal.y, size / 2, size / 2), true);
    this.physics.add.overlap(this.player, finish, () => say("You reached the goal!"));

    const camera = this.cameras.main;
    camera.setZoom(Math.max(1, Math.round(camera.height / size / TILES_IN_VIEW)));
    camera.setBounds(0, 0, map.widthInPixels, map.heightInPixels).startFollow(this.player, true);

    this.arrows = this.input.keyboard.createCursorKeys();
    this.arrows.space.on("down", () => solution.setVisible(!solution.visible));
    say("Walk to the goal with the arrow keys. Space shows the way.");
  }

  update() {
    if (!this.player) return;
    const { left, right, up, down } = this.arrows;
    const size = this.map.tileWidth;
    const across = right.isDown - left.isDown;
    const along = down.isDown - up.isDown;
    // Drifting to the middle of the lane keeps the player from catching on corners.
    const drift = (position) => (across || along ? 1 - (2 * (position % size)) / size : 0);
    const speed = TILES_A_SECOND * size;
    this.player.body.setVelocity(speed * (across || drift(this.player.x)), speed * (along || drift(this.player.y)));
  }
}

const game = new Phaser.Game({
  parent: "game",
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_HORIZONTALLY, width: 960, height: 640 },
  backgroundColor: "#14121c",
  pixelArt: true,
  physics: { default: "arcade" },
  scene: Maze,
});
