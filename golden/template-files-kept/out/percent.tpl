load %${load}
