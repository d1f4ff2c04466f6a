//! Threads change neither the values nor the first error.

use knuckle::parse::{Column, Table, Texts};

fn read(table: &Table, text: &str) -> (Vec<u32>, Texts, Result<usize, String>) {
    let (mut ids, mut notes) = (Vec::new(), Texts::default());
    let result =
        table.parse_into(text, &mut [Column::new("id", &mut ids), Column::text(1, &mut notes)]);
    (ids, notes, result.map_err(|error| error.to_string()))
}

#[test]
fn any_number_of_threads_gives_the_same() {
    const ROWS: u32 = 120_000;
    let giant = format!("\"{}\"", "7,x\n".repeat(200_000));
    let pools =
        [2, 3].map(|count| rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap());
    // The last notes hold lines that look like rows, so guesses of a row's start go wrong.
    for note in ["a plain note", "12\" pipe here", "\"two,\r\n\"\"lines\"", "\"\n1,2\n3,4\n5,\""] {
        for (odd, at) in
            [(note, 0), ("\"x\"y", 100_000), ("x,y", ROWS - 1), (&giant, 50_000), ("\"", 60_000)]
        {
            let row = |id| format!("{id},{}\r\n", if id == at { odd } else { note });
            let text = "id,note\n".to_owned() + &(0..ROWS).map(row).collect::<String>();
            let expected = read(&Table::csv(), &text);
            assert!(expected.0.iter().copied().take(at as usize).eq(0..at));
            for pool in &pools {
                let parallel = pool.install(|| read(&Table::csv().parallel(), &text));
                assert!(parallel == expected, "{note:?} at {at}");
            }
        }
    }
}
