//! What one client, one address and everyone together may ask for.

use clap::Args;

/// The defaults leave room for a school of 500 behind one address, with a few tabs each.
#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Limits on rooms")]
pub struct Limits {
    /// Bytes in one message
    #[arg(long, value_name = "N", env = "TICTACTOE_MAX_MESSAGE_BYTES", default_value_t = 4096)]
    pub max_message_bytes: usize,

    /// Messages a minute on one socket
    #[arg(long, value_name = "N", env = "TICTACTOE_MAX_MESSAGES_PER_MINUTE", default_value_t = 600)]
    pub max_messages_per_minute: u32,

    /// New rooms a minute from one address
    #[arg(long, value_name = "N", env = "TICTACTOE_MAX_NEW_ROOMS_PER_MINUTE", default_value_t = 1000)]
    pub max_new_rooms_per_minute: u32,

    /// Sockets from one address
    #[arg(long, value_name = "N", env = "TICTACTOE_MAX_SOCKETS_PER_ADDRESS", default_value_t = 2000)]
    pub max_sockets_per_address: u32,

    /// Sockets on this server
    #[arg(long, value_name = "N", env = "TICTACTOE_MAX_SOCKETS", default_value_t = 15_000)]
    pub max_sockets: u32,

    /// Watchers in one room, on this server
    #[arg(long, value_name = "N", env = "TICTACTOE_MAX_WATCHERS", default_value_t = 100)]
    pub max_watchers: u32,

    /// Rooms in the database. Past it, those that nobody has joined give way
    #[arg(long, value_name = "N", env = "TICTACTOE_MAX_ROOMS", default_value_t = 100_000)]
    pub max_rooms: u32,

    /// New tournaments a day from one address
    #[arg(long, value_name = "N", env = "TICTACTOE_MAX_NEW_TOURNAMENTS_PER_DAY", default_value_t = 100)]
    pub max_new_tournaments_per_day: u32,

    /// Tournaments in the database
    #[arg(long, value_name = "N", env = "TICTACTOE_MAX_TOURNAMENTS", default_value_t = 2000)]
    pub max_tournaments: u32,
}
