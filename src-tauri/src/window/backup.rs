//! The page's commands for backups.

use std::path::PathBuf;

use postbell_engine::{Restoration, Result};
use tauri::State;

use super::Shell;

#[tauri::command]
pub async fn back_up(shell: State<'_, Shell>) -> Result<PathBuf> {
    shell.postbell().await?.back_up_to_downloads().await
}

#[tauri::command]
pub async fn plan_restore(shell: State<'_, Shell>, file: Vec<u8>) -> Result<Restoration> {
    shell.postbell().await?.plan_restore(&file).await
}

#[tauri::command]
pub async fn restore(shell: State<'_, Shell>, file: Vec<u8>) -> Result<Restoration> {
    shell.postbell().await?.restore(&file).await
}
