#pragma once

namespace parlour::sqlite {

// SQLite appends each page to the WAL in two system calls. This VFS is the scrubbing one, except
// that it gathers those appends and writes them together, at the latest when the WAL is synced.
// Gives the name to open a database with.
const char* gathering_vfs();

// Nothing may still be gathered when another process takes its turn to write. With these, pages
// reach the WAL only in a commit, and each commit ends in a sync.
constexpr const char* pragmas_for_gathering = "PRAGMA synchronous = FULL; PRAGMA cache_spill = OFF";

}  // namespace parlour::sqlite
