# Input variables go here. This file is needed even when it sets none.
