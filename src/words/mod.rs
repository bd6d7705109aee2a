//! Every word that a player reads. A translation would change this folder and nothing else.
