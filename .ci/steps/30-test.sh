#!/usr/bin/env bash
cargo test
