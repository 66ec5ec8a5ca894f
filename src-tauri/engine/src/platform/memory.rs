//! glibc keeps what a burst of mail has freed, in an arena for each thread that took part. For a
//! process that rests all day that is megabytes. Other allocators give it back by themselves.

pub fn use_one_arena() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only sets a parameter, under the allocator's own lock.
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
}

pub fn give_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it touches free memory only, under the allocator's own lock.
    unsafe {
        libc::malloc_trim(0);
    }
}
