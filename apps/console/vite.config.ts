import { pages } from '@dcdl/build';

export default pages('console');
