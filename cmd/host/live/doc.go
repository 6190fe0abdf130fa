// Package live runs a machine in real time, whatever library has the window and
// the sound card. A Player plays sound aloud on a Device, and a Pacer says when
// each field is due and keeps the Player's queue level.
package live
