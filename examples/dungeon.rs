//! A small dungeon run that is saved halfway and resumed with the same ending.
//!
//! The map, the fights, the loot and the effects each draw from their own named stream. So
//! `--sparks`, a graphics setting that draws more numbers, changes nothing else about the run.
//!
//! `cargo run --example dungeon --features serde -- --seed 3`

mod support;

use knuckle::Draw;
use knuckle::game::{Bag, Chance, Dice, GameError, Loot, Varied};
use knuckle::rng::{Xoshiro256PlusPlus, named_stream};
use serde::{Deserialize, Serialize};
use std::io::Write;
use std::process::ExitCode;
use support::{Args, Outcome};

const FULL_HEALTH: i64 = 60;
const PLACES: [&str; 6] = ["crypt", "library", "cistern", "forge", "chapel", "larder"];

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
enum Treasure {
    Coins,
    Potion,
    Whetstone,
    Crown,
}

#[derive(Clone, Serialize, Deserialize)]
struct Monster {
    name: String,
    health: i64,
    bite: Dice,
}

#[derive(Serialize, Deserialize)]
struct Streams {
    map: Xoshiro256PlusPlus,
    fights: Xoshiro256PlusPlus,
    loot: Xoshiro256PlusPlus,
    effects: Xoshiro256PlusPlus,
}

/// All that a save file holds: the hero, the generators, and every streak.
#[derive(Serialize, Deserialize)]
struct Game {
    streams: Streams,
    places: Varied,
    monsters: Bag<Monster>,
    chests: Loot<Treasure>,
    critical_hit: Chance,
    sword: Dice,
    sharpness: i64,
    health: i64,
    gold: i64,
    room: u32,
}

impl Game {
    fn new(seed: u64) -> Result<Game, GameError> {
        let monster = |name: &str, health, bite: &str| {
            bite.parse().map(|bite| Monster { name: name.into(), health, bite })
        };
        Ok(Game {
            streams: Streams {
                map: named_stream(seed, "map"),
                fights: named_stream(seed, "fights"),
                loot: named_stream(seed, "loot"),
                effects: named_stream(seed, "effects"),
            },
            places: Varied::new(PLACES.len() as u32)?,
            monsters: Bag::new([
                monster("rat", 6, "d4")?,
                monster("goblin", 12, "d6+1")?,
                monster("ghoul", 16, "2d6kh1")?,
                monster("troll", 26, "2d4!")?,
            ])?,
            chests: Loot::new([
                (Treasure::Coins, 70),
                (Treasure::Potion, 25),
                (Treasure::Whetstone, 4),
                (Treasure::Crown, 1),
            ])?,
            critical_hit: Chance::rising(0.25)?,
            sword: "2d6+1".parse()?,
            sharpness: 0,
            health: FULL_HEALTH,
            gold: 0,
            room: 0,
        })
    }

    /// Plays until `last_room` is cleared or the hero falls, and tells of each room.
    fn play(&mut self, last_room: u32, sparks: usize) -> Vec<String> {
        let mut story = Vec::new();
        while self.room < last_room && self.health > 0 {
            self.room += 1;
            let place = PLACES[self.places.draw(&mut self.streams.map) as usize];
            let monster = self.monsters.draw(&mut self.streams.map).clone();
            self.fight(&monster);
            let found = if self.health > 0 { self.open_chest() } else { "death".into() };
            let sparkle = self.sparkle(sparks);
            let (room, name, health) = (self.room, monster.name, self.health);
            let line = format!(
                "{room:>4}  {place:<8} {name:<7} {found:<10} health {health:>2}  {sparkle}"
            );
            story.push(line.trim_end().into());
        }
        story
    }

    fn fight(&mut self, monster: &Monster) {
        let rng = &mut self.streams.fights;
        let mut monster_health = monster.health;
        while self.health > 0 {
            let factor = if self.critical_hit.roll(rng) { 2 } else { 1 };
            monster_health -= factor * (self.sword.roll(rng) + self.sharpness);
            if monster_health <= 0 {
                return;
            }
            self.health = (self.health - monster.bite.roll(rng)).max(0);
        }
    }

    fn open_chest(&mut self) -> String {
        let rng = &mut self.streams.loot;
        let treasure = *self.chests.draw(rng);
        match treasure {
            Treasure::Coins => self.gold += rng.between(5, 20),
            Treasure::Potion => self.health = FULL_HEALTH.min(self.health + 15),
            Treasure::Whetstone => self.sharpness += 1,
            Treasure::Crown => self.gold += 500,
        }
        format!("{treasure:?}").to_lowercase()
    }

    fn sparkle(&mut self, sparks: usize) -> String {
        (0..sparks).filter_map(|_| self.streams.effects.pick(&['.', '+', '*', '\''])).collect()
    }

    fn ending(&self) -> String {
        let fate = if self.health > 0 { "leaves after" } else { "falls in" };
        format!("The hero {fate} room {}, with {} gold.", self.room, self.gold)
    }
}

fn run(mut args: Args, out: &mut dyn Write) -> Outcome {
    let seed = args.seed()?;
    let rooms = args.number("rooms", 12, 2..=1000, "rooms in the dungeon")?;
    let sparks = args.number("sparks", 5, 0..=40, "sparks drawn after each fight")?;
    args.finish()?;

    let mut game = Game::new(seed)?;
    for line in game.play(rooms / 2, sparks) {
        writeln!(out, "{line}")?;
    }
    let save_file = serde_json::to_string(&game)?;
    writeln!(out, "      saved as {} bytes of JSON, and resumed", save_file.len())?;
    let mut resumed: Game = serde_json::from_str(&save_file)?;
    let second_half = resumed.play(rooms, sparks);
    for line in &second_half {
        writeln!(out, "{line}")?;
    }
    writeln!(out, "{}", resumed.ending())?;

    if game.play(rooms, sparks) != second_half || game.ending() != resumed.ending() {
        return Err("the resumed run differs from the one that played on".into());
    }
    writeln!(out, "Playing on without the save ends the same way.")?;
    Ok(())
}

fn main() -> ExitCode {
    support::main(run)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn a_run_resumed_in_any_room_tells_the_same_story() {
        for seed in 0..20 {
            let whole = Game::new(seed).unwrap().play(30, 3);
            for room in 0..30 {
                let mut game = Game::new(seed).unwrap();
                let first_part = game.play(room, 3);
                let saved = serde_json::to_string(&game).unwrap();
                let rest = serde_json::from_str::<Game>(&saved).unwrap().play(30, 3);
                assert_eq!([first_part, rest].concat(), whole);
            }
        }
    }

    #[test]
    fn one_more_spark_changes_neither_the_map_nor_the_loot() {
        let story = |sparks| Game::new(1).unwrap().play(12, sparks);
        let without_sparks = |line: &String| line.rsplit_once(' ').unwrap().0.to_string();
        assert_ne!(story(1), story(2));
        assert!(story(1).iter().map(without_sparks).eq(story(2).iter().map(without_sparks)));
    }

    #[test]
    fn seeds_give_different_runs_and_some_are_lost() {
        let play = |seed| support::output(run, &format!("--seed {seed} --rooms 30")).unwrap();
        let stories: HashSet<String> = (0..50).map(play).collect();
        assert_eq!(stories.len(), 50);
        for fate in ["The hero leaves after room 30", "The hero falls in room"] {
            assert!(stories.iter().any(|story| story.contains(fate)), "{fate}");
        }
    }
}
