//! The page's commands for mail.

use postbell_engine::{AccountId, Action, MailId, MailText, Result, UndoId, UnreadRow};
use tauri::State;

use super::Shell;

#[tauri::command]
pub async fn unread(shell: State<'_, Shell>) -> Result<Vec<UnreadRow>> {
    shell.postbell().await?.unread_rows().await
}

#[tauri::command]
pub async fn act(shell: State<'_, Shell>, ids: Vec<MailId>, action: Action, undo_id: Option<UndoId>) -> Result<()> {
    shell.postbell().await?.act_on_all(&ids, action, undo_id).await
}

#[tauri::command]
pub async fn mark_all_read(shell: State<'_, Shell>, account: Option<AccountId>, undo_id: UndoId) -> Result<()> {
    shell.postbell().await?.mark_all_read(account, Some(undo_id)).await
}

#[tauri::command]
pub async fn undo(shell: State<'_, Shell>, id: UndoId) -> Result<()> {
    shell.postbell().await?.undo(Some(id)).await
}

#[tauri::command]
pub async fn read_mail(shell: State<'_, Shell>, id: MailId) -> Result<MailText> {
    shell.postbell().await?.read_mail(id).await
}

#[tauri::command]
pub async fn copy_code(shell: State<'_, Shell>, id: MailId) -> Result<()> {
    shell.postbell().await?.copy_code(Some(id)).await
}

#[tauri::command]
pub async fn looked(shell: State<'_, Shell>) -> Result<()> {
    shell.postbell().await?.mark_looked().await
}
