ExecStart=/usr/bin/${service} --port ${port} --heap ${memory / 4}g --home $${HOME} --pid $$
Memory=${jsonencode(memory)}
%{ for word in split("p", service) ~}
Part=${word}
%{ endfor ~}
