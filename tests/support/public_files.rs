//! Other people's files, which are not part of the project. Tests that need them are ignored, and
//! benches skip them.

/// Reads `name` from the folder that `KNUCKLE_PUBLIC_FILES` names, or else from `../shared/public`.
pub fn public_file(name: &str) -> Option<(std::path::PathBuf, Vec<u8>)> {
    let project = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let project = if env!("CARGO_PKG_NAME") == "knuckle" { project } else { project.parent()? };
    let folder = std::env::var_os("KNUCKLE_PUBLIC_FILES").unwrap_or("../shared/public".into());
    // Each package runs in its own folder, so a relative path counts from the project's.
    let path = project.join(folder).join(name);
    let bytes =
        std::fs::read(&path).inspect_err(|_| eprintln!("there is no {}", path.display())).ok()?;
    Some((path, bytes))
}
