//! Tests that use files, the window's widgets or the built program. One binary links faster.

mod adventure;
mod at_once;
mod backup;
mod breakout;
mod checkers;
mod cli;
mod draughts;
mod household;
mod hub;
mod joins;
mod languages;
mod layers;
mod layouts;
mod online;
mod pads;
mod pegs;
mod pointer;
mod pong_screen;
mod replay;
mod sandbox;
mod score_file;
mod server;
mod settings;
mod slow_games;
mod walk;
mod window;
